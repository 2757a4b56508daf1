- name: Triple Throw
  emblem: icon:thrown-daggers
  class: Assassin
  requires:
    - test: any(w.skill >= 10 and w.weapon == "Shuriken" for w in weapons)
      text: Weapon Skill 10+ with shuriken
  text: |
    Throw three [[Shuriken]] together at one target, with no penalty. With [[Quick Draw]] you draw
    and throw them in one motion.

- name: Concoct Smoke Bomb
  emblem: icon:smoke-bomb
  class: Assassin
  requires: skills["Sneaking Skill"].points >= 5
  text: |
    Given the ingredients, you can make a [[Smoke Bomb]]. Yours lasts `dice: d4` rounds indoors and
    1 round in the open; see [[Smoke and acid]].

- name: Concoct Poison
  emblem: icon:poison-bottle
  id: concoct-poison-assassin
  class: Assassin
  requires: skills["Sneaking Skill"].points >= 10
  text: |
    Given the ingredients, you make a [[Common Poison]] whose strength is `dice: d6` plus your
    Sneaking bonus. It works when swallowed, splashed on an open wound, or carried in on a blade or
    point.

- name: Concoct Acid
  emblem: icon:acid
  class: Assassin
  requires:
    - skills["Sneaking Skill"].points >= 15
    - has("concoct-poison-assassin")
  text: |
    You can refine a poison into a flask of [[Acid]], which is usually thrown at the target's feet.

    With proficiency in flasks, you can aim at the creature itself. A miss bursts 10 feet behind
    them. A hit allows no Agility check, and gives −3 on the Willpower check. Their penalty to Melee
    Attack and Defense is then a third of the acid's strength, and lasts `dice: d6` rounds. See
    [[Smoke and acid]].

- name: Smoke Screen
  emblem: icon:fog
  class: Assassin
  requires:
    - skills["Sneaking Skill"].points >= 8
    - text: a smoke bomb
  text: |
    With cover no more than 10 feet away, drop a [[Smoke Bomb]] and vanish into it unseen. Roll your
    Sneaking at +5 against the foe's Sneaking and Perception.

- name: Studied Blow
  emblem: icon:eye-target
  class: Assassin
  requires: has("Precision Attack")
  text: |
    Watch someone fight for 3 rounds or more. Within the next 72 hours, one attack on them adds
    twice your Perception bonus, both to hit and to damage. It may be melee or thrown, or a shot at
    short range. It works once on each opponent.

- name: Hidden Strike
  emblem: icon:backstab
  class: Assassin
  requires: has("Back Attack")
  text: |
    Your [[tactics#Sneak Attack|Sneak Attack]] adds twice your Sneaking bonus, to hit and to damage.
    If you were hidden and struck without moving, you can stay hidden, at −3 on next round's roll
    against being noticed.

- name: Silent Strike
  emblem: icon:cloak-dagger
  class: Assassin
  requires: has("Hidden Strike")
  text: |
    With a weapon whose reach is 2 feet or less, you can smother the victim's cry as you deal a
    [[Hidden Strike]]. Win a [[Grapple Check]], adding twice your Sneaking bonus. Win it again in
    each later round, until they are dead or helpless, to keep them quiet.

- name: KO Blow
  emblem: icon:knockout
  class: Assassin
  requires:
    - agility >= 18
    - text: a non-lethal weapon
  text: Your [[tactics#Sneak Attack|Sneak Attack]] deals double non-lethal damage.

- name: Critical Shot
  emblem: icon:on-target
  class: Assassin
  requires: has("Hidden Strike")
  text: |
    Your [[tactics#Sneak Attack|Sneak Attack]] may double your threat range, as well as your
    Sneaking bonus to hit and to damage. An attack like this always gives you away.

- name: Blend In
  emblem: icon:hidden
  id: blend-in-assassin
  class: Assassin
  requires: skills["Sneaking Skill"].points >= 15
  text: This is the Ranger's [[blend-in-ranger|Blend In]], and you can use it in any terrain.

- name: Meditation
  emblem: icon:meditation
  class: Assassin
  requires:
    - willpower >= 16
    - level >= 4
  text: |
    After meeting a mark, or watching them from afar for 30 minutes, meditate on them for an hour.
    For 8 hours per level, you have +2 on all attacks against them and +1 threat range.

- name: Chi
  emblem: icon:yin-yang
  class: Assassin
  requires: willpower >= 20
  repeatable: yes
  text: |
    You can draw on an inner force, which your other feats spend. Each time you take this feat, your
    pool grows by your Willpower at that moment; later gains in Willpower do not add to it. Every 15
    minutes of meditation restore Chi equal to your Willpower bonus, and do not count as rest. See
    [[Buying bonuses]].

- name: Chi Strike
  emblem: icon:fire-punch
  class: Assassin
  requires: has("Chi")
  text: |
    Before an attack of any kind, put as much Chi as you like into the weapon. Each point adds 1
    damage to the next thing that it strikes, and the charge fades after 5 minutes. A Parry stops
    the weapon but not the Chi, which only a Dodge avoids.

- name: Chi Critical
  emblem: icon:bolt-eye
  class: Assassin
  requires: has("Chi Strike")
  text: |
    Before an attack of any kind, spend as much Chi as you like. Every 4 points widen its threat
    range by 1.

- name: Chi Defence
  emblem: icon:aura
  aliases: [Chi Defense]
  class: Assassin
  requires: has("Chi")
  text: |
    Before a foe rolls a physical attack on you, commit as much Chi as you like. Each point takes 1
    off the damage; see [[Buying bonuses]].

- name: Chi Focus
  emblem: icon:third-eye
  class: Assassin
  requires: has("Chi")
  text: |
    Before a mental check or save, spend Chi to add to it. That covers nearly every use of
    Perception or Willpower: spotting, searching, listening, shooting, reading or hiding motives,
    bearing fear or pain, and staying conscious.

- name: Chi Strength
  emblem: icon:muscle-up
  class: Assassin
  requires: has("Chi Focus")
  text: |
    Before a physical check or save, spend Chi to add to it. That covers nearly every use of
    Strength, Agility or Vitality: jumping, climbing, balancing, forcing doors, grappling, melee
    attacks, resisting poison, and staunching your bleeding.

- name: Chi Disruption
  emblem: icon:psychic-waves
  class: Assassin
  requires:
    - has("Chi Strike")
    - has("Chi Focus")
  text: |
    Before an attack, commit Chi as for a [[Chi Strike]]. If you strike home, lower one of the foe's
    numbers: all their attack rolls, their Defense, their grappling, or one primary stat. The
    penalty multiplied by its length in rounds equals the Chi spent, and you choose the split.

- name: Chi Blink
  emblem: icon:teleport
  class: Assassin
  requires:
    - has("Chi Strength")
    - level >= 6
  chi: 6
  text: |
    Whenever you could Dodge a blow or a grapple, flicker up to 5 feet away, too fast for the eye.
    Add your Willpower bonus to that Dodge.

- name: Improved Chi Blink
  emblem: icon:magic-portal
  class: Assassin
  requires:
    - has("Chi Blink")
    - agility >= 18
    - weapon_skill >= 25
    - skills["Melee Attack Skill"].points >= 25
  chi: 6
  text: |
    Straight after a [[Chi Blink]], and at no further cost, make one free attack. It is a
    [[tactics#Flanking|flanking]] attack if you blinked beside or behind the foe. See
    [[Buying bonuses]].

- name: Chi Absorb
  emblem: icon:vortex
  class: Assassin
  requires:
    - has("Chi Defence")
    - has("Chi Strike")
    - level >= 8
  text: |
    Chi that blocks damage through [[Chi Defence]] flows into your weapon as a [[Chi Strike]].
    Attack on your next turn, or it is lost.

- name: Improved Chi Absorb
  emblem: icon:black-hole-bolas
  class: Assassin
  requires:
    - has("Chi Absorb")
    - level >= 12
  text: |
    On your next turn only, the Chi saved by [[Chi Absorb]] may pay for any Chi feat, apart from
    these two.

- name: Assume Disguise
  emblem: icon:domino-mask
  class: Assassin
  requires:
    - skills["Sneaking Skill"].points >= 10
    - has("Assassin's Garb") or has("Assassin's Armour")
  text: |
    After an hour's meditation in your garb, you seem to be anyone within reason, with no costume or
    props. The gear that goes with the part is only a seeming, and the disguise fails if you have to
    use it.

- name: Silent Charge
  emblem: icon:ninja-heroic-stance
  class: Assassin
  requires:
    - agility >= 17
    - skills["Athletic Skill"].points >= 3
    - skills["Sneaking Skill"].points >= 3
  text: |
    A [[tactics#Charge Attack]] can also be a [[tactics#Sneak Attack|Sneak Attack]], with the
    benefits of each, if the foe is off guard. You must still move silently, rolling against their
    Perception.

- name: Jumping Charge
  emblem: icon:jump-across
  class: Assassin
  requires:
    - agility >= 18
    - skills["Athletic Skill"].points >= 6
    - skills["Melee Attack Skill"].points >= 5
    - has("Silent Charge")
  text: |
    Dropping on a foe from 4 feet up or more counts as a [[Silent Charge]]. Make the usual check
    against [[Falling]].

- name: Acrobatic Attack
  emblem: icon:acrobatic
  class: Assassin
  requires:
    - skills["Athletic Skill"].points >= 10
    - has("Assassin's Garb") or has("Assassin's Armour")
  text: In your garb, every charge adds your Athletic bonus to damage.

- name: Acrobatic Defence
  emblem: icon:dodging
  aliases: [Acrobatic Defense]
  class: Assassin
  requires: has("Assassin's Garb") or has("Assassin's Armour")
  text: With your garb as your armour, add your Athletic bonus to Base Defense.

- name: Catlike Reflexes
  emblem: icon:cat
  class: Assassin
  requires:
    - agility >= 18
    - skills["Athletic Skill"].points >= 12
  text: |
    You have +2 on checks against falling damage, and on all checks of reflexes, such as those
    against surprise. Gain +1 Critical Defense.
