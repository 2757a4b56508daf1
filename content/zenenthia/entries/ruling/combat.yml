- name: Extra attacks
  topic: Combat
  sort: Reading
  text: |
    The rule gives one attack for every 10 points and the second at 11, while its examples give the
    third at 20. [[Attacks per Round]] matches all those numbers. The same passage shares out
    "discarded dice", which nothing explains, and they are left out. Shots and throws also go by
    Weapon Skill, as far as reloading and drawing allow.

- name: Fighting unskilled
  topic: Combat
  sort: Reading
  text: |
    The penalty is −2 in two places and −3 in a third. [[combat#Non-Proficient Attacks]] uses −2.
    One passage forbids all unskilled shooting and throwing. Here crossbows are excepted, as they
    are elsewhere, and a weapon thrown without skill counts as any other object, for a d3.

- name: Weapon figures
  topic: Combat
  sort: Reading
  text: |
    A weapon's Melee, Thrown, Ranged and Parry figures are skill points, added before you divide by
    3 in [[Melee Attack]] or [[Parry Total]]. Its figures against Dodge and Parry apply to the roll
    itself, as the [[Sabre]]'s description shows. Where a weapon has both sorts, both apply.

- name: Adding up Defense
  topic: Combat
  sort: Reading
  text: |
    Armour, shield and helmet all add to [[Defense]]. Later attacks in a round bring both the
    growing penalty and the shrinking [[Guard Bonus]]. When you can neither Dodge nor Parry, you
    lose the stat's bonus along with the skill's. A grappler is said to have only Base Defense; that
    is read as losing the guard and keeping the armour.

- name: Exploding dice
  topic: Combat
  sort: Reading
  text: |
    One rule explodes every [[Damage]] die, and another waits for Weapon Skill 15. They always
    explode here, since the first rule covers falls too. Dice for checks, healing and hit points
    never do. "Half a d6" is read as a d3.

- name: Order of damage
  topic: Combat
  sort: Reading
  text: |
    The source lists critical multipliers without saying what they multiply. In [[Damage]] they
    multiply dice and bonuses together. DR comes off last, and damage stops at 0. A [[Stun Check]]
    uses what is left.

- name: Stats and damage
  topic: Combat
  sort: Reading
  text: |
    Piercing weapons "may" use Agility in two places and must in one, so [[Damage Bonus]] lets you
    choose. A throw uses Agility, although one passage keeps the melee bonus. Unarmed damage is the
    d2 of its stat block plus a sixth of Strength, and not the halved sum given elsewhere.

- name: Confirming a critical
  topic: Combat
  sort: Reading
  text: |
    The second roll in [[combat#Critical Attacks]] pits "base" attack against "base" defence. That
    is read as the scores on the sheet, without situational modifiers, and not as Base Defense
    alone. A threat must also be a hit.

- name: Bludgeons and armour
  topic: Combat
  sort: Reading
  text: |
    The general rule has [[combat#Damage types|bludgeoning]] lower armour's Defense, while the
    clubs' notes speak of its DR, and the [[Flail]]'s of +2 against a Parry. The general rule
    stands. Clubs lose its benefit against metal armour, and the Flail has a flat +3 against a
    Parry.

- name: Knockdown difficulty
  topic: Combat
  sort: Reading
  text: |
    The knockdown roll counts damage over three quarters of your hit points in one place, and over
    half in the main rule. The [[Stun Check]] uses half for both rolls, and keeps the second roll
    for a stun after you have stayed upright.

- name: Bleeding
  topic: Combat
  sort: Reading
  text: |
    The rate of half your level would be 0 at level 1, yet the [[Arterial Wound]] assumes 1 a
    minute. In [[Dying]] the rate is at least 1, and that wound doubles it.

- name: When wounds happen
  topic: Combat
  sort: Reading
  text: |
    Roll on the [[Wound Table]] below 0 hit points. Effects that name a wound at exactly 0 work as
    they say. A roll that [[Jagged]] lowers to 1 counts as 2.

- name: Full Defense and the step back
  topic: Combat
  sort: Reading
  text: |
    [[tactics#Full Defense]] is described both as adding to defensive fighting and as replacing its
    +3. Here the doubled bonus replaces the +3 whenever that is better for you.

- name: Two weapons
  topic: Combat
  sort: Reading
  text: |
    The off-hand blow in [[tactics#Two Weapon Fighting]] is a later attack like any other, and takes
    the −4.

- name: Agility in a grapple
  topic: Combat
  sort: Reading
  text: |
    Anyone may resist a [[grappling#Grappling Attack]] with Agility, which is also all that
    [[Evasive Grappler]] seems to give. Here anyone may use Agility in place of Strength, and the
    feat adds it on top.

- name: Range bands
  topic: Combat
  sort: Reading
  text: |
    The rule divides a shot's range into thirds, but each weapon lists four distances that are not
    thirds. [[Shooting Ranges]] matches those four to the rule's four penalties. For
    [[Throwing Range]], exactly half range takes the smaller penalty.

- name: Two sets of cover figures
  topic: Combat
  sort: Reading
  text: |
    The prose gives +6 and +9 for 50% and 75% cover, and +2 and +5 for the same concealment.
    [[Cover Bonuses]] follows the chart that comes after it. The 50% concealment of smoke and dim
    light counts as +2.

- name: Speeds between rows
  topic: Combat
  sort: Reading
  text: |
    The source lists single speeds from 30 to 160 feet. In [[Speed Penalties]] each holds until the
    next, and anything slower is free.

- name: Shooting in melee
  topic: Combat
  sort: Reading
  text: |
    A shot in the first round of a melee has "no penalty", yet any such action gives a free attack.
    In [[missiles#Using Ranged Weapons in Melee Combat|this edition]] the roll is unharmed and the
    free attack still comes.

- name: A rider's Defense
  topic: Combat
  sort: Reading
  text: |
    [[Mounted Combat Expert]] adds the Mounted bonus to Defense, which riders seem to have already.
    Without the feat it counts only toward a Dodge, and it never counts twice. The rider's +1 to hit
    is the ordinary height advantage.
