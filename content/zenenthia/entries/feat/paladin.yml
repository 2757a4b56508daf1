- name: Miracle
  emblem: icon:sunbeams
  class: Paladin
  requires: willpower >= 20
  repeatable: yes
  text: |
    You can hold mana, the power of Palas, which your other feats spend. The limit is what your soul
    can bear: each time you take this feat, your pool grows by your Willpower at that moment.

    An hour of prayer at an altar of Palas restores mana equal to your Willpower. It is as tiring as
    a march, and does not count as rest. An eight-hour rest restores mana equal to your Willpower
    bonus.

- name: Water of Palas
  emblem: icon:holy-water
  class: Paladin
  requires:
    - has("Miracle")
    - text: a silver chalice
  mana: 5
  text: |
    In 5 minutes you hallow water in your chalice, and it keeps for 4 hours.

    - **On a weapon,** while it stays wet: +2 damage to the evil, and it harms undead as a
      good-aligned magic weapon.
    - **Drunk by the good,** it smells sweet and heals `dice: d4+3`.
    - **Drunk by the evil,** it smells foul and deals as much in damage.

    Paladins use it to test strangers. A drinker can hide their disgust and pain by winning a roll
    of Willpower and Sneaking, less the damage, against the watcher's Perception and Sneaking.

- name: Wine of Palas
  emblem: icon:wine-glass
  class: Paladin
  requires:
    - level >= 5
    - has("Water of Palas")
    - has("Miracle")
    - text: a silver chalice
  mana: 10
  text: |
    This is the [[Water of Palas]] made with wine, in the same time and keeping as long. It heals or
    harms by `dice: d6+5`, and a wetted weapon also has +2 to hit. Its effects can be hidden in the
    same way. Every chapterhouse serves it.

- name: Courage
  emblem: icon:lion
  class: Paladin
  requires: has("Miracle")
  mana: 3
  text: |
    Use an attack action. For the rest of the encounter, each friend in your party within 60 feet
    has +3 on Willpower checks against fear.

- name: Valour
  emblem: icon:medal
  class: Paladin
  requires: has("Courage")
  mana: 8
  text: Your [[Courage]] helps with Willpower checks of every sort.

- name: Miraculous Valour
  emblem: icon:laurel-crown
  aliases: [Great Valour]
  class: Paladin
  requires: has("Valour")
  mana: 16
  text: Your [[Valour]] gives +6.

- name: Shield of Palas
  emblem: icon:templar-shield
  class: Paladin
  requires: has("Miracle")
  mana: 2
  text: |
    Use an attack action to give anyone +4 Defense, and pay the mana for each round that it lasts.
    The shield is invisible, and is noticed only by winning a roll of Perception against your
    Willpower.

- name: Bless
  emblem: icon:holy-symbol
  class: Paladin
  requires: has("Miracle")
  mana: 1
  text: |
    As a regular action, heal someone within 10 feet by 3 hit points, and give them +4 on Willpower
    checks this round. If they have just failed such a check, they may roll it again with the bonus.

- name: Prayer
  emblem: icon:prayer
  class: Paladin
  requires:
    - has("Bless")
    - has("Miracle")
  mana: 5
  text: As a full-round action, heal someone whom you touch by your level plus your Willpower bonus.

- name: Sacrifice
  emblem: icon:bleeding-heart
  class: Paladin
  requires:
    - level >= 7
    - has("Prayer")
    - has("Miracle")
  mana: 10
  text: |
    As a full-round action, give half your hit points to someone whom you touch. They also gain your
    level plus your Willpower bonus.

- name: Remove Poison
  emblem: icon:snake-jar
  class: Paladin
  requires: has("Prayer")
  mana: 5
  text: |
    This is a [[Prayer]] that also fights poison. The sufferer adds your Willpower bonus to their
    saves, and one success cures them. See [[Paladins' costs and arms]].

- name: Holy Smite
  emblem: icon:sword-brandish
  class: Paladin
  requires:
    - level >= 5
    - has("Miracle")
  mana: 3
  text: |
    As a free action, give one melee strike +2 to hit and `dice: d6!` extra holy damage. Against
    anything that is not evil, the blade halts an inch short, which is why Paladins use it to try
    the accused.

- name: Destroy Evil
  emblem: icon:death-skull
  class: Paladin
  requires:
    - level >= 10
    - has("Holy Smite")
    - has("Miracle")
  mana: 8
  text: |
    A greater [[Holy Smite]], with +4 to hit and `dice: 3d4!` holy damage.

- name: Silvered Steel
  emblem: icon:shining-sword
  class: Paladin
  requires: level >= 8
  text: |
    You enchant one masterwork weapon for good. In your hands alone, it:

    - gives +3 Weapon Skill and +3 Melee Attack Skill;
    - deals `dice: d8!` extra holy damage to the evil;
    - shines like a [[Torch]] when you wish;
    - adds 1 to the bonuses of [[Courage]], [[Valour]], [[Miraculous Valour]] and [[Bless]], to the
      healing of Bless and [[Prayer]], and to the damage of [[Holy Smite]] and [[Destroy Evil]].

    It looks brighter than other steel, with a mirror sheen or a faint blue glow. You cannot make
    another until it is utterly destroyed. See [[Paladins' costs and arms]].

- name: Stunning Presence
  emblem: icon:knocked-out-stars
  class: Paladin
  requires: has("Miracle")
  mana: 2
  text: |
    As a regular action, make an opposed Willpower check against evil creatures within 30 feet.
    Those who lose are [[injury#Massive Damage|stunned]] for a round. Extra mana adds to your roll;
    see [[Buying bonuses]].

- name: Holy Presence
  emblem: icon:aura
  class: Paladin
  requires:
    - level >= 5
    - has("Stunning Presence")
    - has("Miracle")
  mana: 4
  text: |
    This works as [[Stunning Presence]], extra mana included, but the losers are flung back 5 feet
    and knocked down.

- name: Godly Presence
  emblem: icon:angel-wings
  class: Paladin
  requires:
    - level >= 7
    - has("Holy Presence")
    - has("Miracle")
  mana: 8
  text: |
    This works as [[Holy Presence]], but each loser lies unconscious for a round per point by which
    they lost. A creature that cannot be knocked out falls and lies frozen for as long.

- name: Radiant Gaze
  emblem: icon:sunken-eye
  class: Paladin
  requires:
    - level >= 9
    - has("Godly Presence")
    - has("Silvered Steel")
    - has("Miracle")
  mana: 12
  text: |
    As a regular action, your silvered weapon blazes at all who can see it. The good have +1 on
    Willpower checks until the battle ends. The evil take `dice: 2d6!` damage, and must resist a
    [[Godly Presence]], to which you may add mana as usual.
