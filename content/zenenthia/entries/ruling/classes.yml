- name: Starting gear
  topic: Classes
  sort: Gap
  text: |
    The [[Berserkir]] and the [[Gladiator]] are given no money or armour, and the [[Paladin]]'s
    mail, helmet and barding are not named. The DM has the last word. Each class suggests the modest
    kit of its ready-made character.

- name: Class progress
  topic: Classes
  sort: Reading
  text: |
    The [[Ranger]]'s terrains come every 6 levels but are listed at 7, 13 and 20; the last is read
    as 19. An example gives an [[Assassin]] free Sneaking at level 4, but the class gives it at odd
    levels, and the class is followed.

- name: Paladins' costs and arms
  topic: Classes
  sort: Reading
  text: |
    [[Remove Poison]] lists no mana, and costs what a [[Prayer]] does. [[Silvered Steel]] costs
    none. It needs a masterwork weapon, which does not exist, so any with a master smith's
    modification will do. The ban on spears does not cover the [[Lance]] that every [[Paladin]] is
    issued.

- name: Buying bonuses
  topic: Classes
  sort: Reading
  text: |
    No rate is given for extra mana in [[Stunning Presence]] and its successors, or for
    [[Chi Defence]], [[Chi Focus]] and [[Chi Strength]]. It is one for one, as in [[Chi Strike]].
    The wording for recovering [[Chi]] is read as your Willpower bonus each quarter of an hour.
    The cost of [[Improved Chi Blink]] is that of the blink itself, and is paid once.

- name: Stances
  topic: Classes
  sort: Reading
  text: |
    One stance survives a move of 5 feet and the other only a shorter one. Both
    [[Aggressive Stance]] and [[Defensive Stance]] survive the usual step.
    [[Boar Charges Through The Rushes]] says that any charge needs 10 feet; that holds for this feat
    alone.

- name: Rages and shouts
  topic: Classes
  sort: Reading
  text: |
    [[Rage]] and [[Berserk Rage]] have separate uses and do not stack. All shouts are said to share
    a daily limit, so [[Raging Shout]] has it too, and [[Petrifying Shout]] needs a Berserk Rage
    like the shout that it builds on. The check to keep up an [[Ancestral Song]] is rolled, although
    the Song passes all others.

- name: Submissions
  topic: Classes
  sort: Reading
  text: |
    No feat is marked as a submission. For [[Rapid Transitions]] they are all the [[Holds]] but the
    Bear Hug and the Slam. A choke is stopped only by plate and a helm together, and a
    [[Slotted Helm]] or [[Slitted Helm]] counts as a [[Full Helm]].

- name: Smoke and acid
  topic: Classes
  sort: Reading
  text: |
    A bought [[Smoke Bomb]] lasts as the item says, and a home-made one as the feat says. [[Acid]]
    does no lingering damage, although the feat likens it to its poison.

- name: Companions' levels
  topic: Classes
  sort: Reading
  text: |
    [[rangers#Battle Companions]] gain a die plus "Vitality" each level, tailing off as characters
    do. That is read as the share in [[Hit Point Gain]], with the animal's own die throughout. The
    [[Bear]] throws foes without needing a rage.
