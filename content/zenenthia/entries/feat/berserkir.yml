- name: Rage
  emblem: icon:enrage
  class: Berserkir
  requires: willpower >= 15
  text: |
    As a free action, drown pain and fear in fury: you have +3 Willpower and move 5 feet farther. It
    lasts `dice: d4` rounds plus your level, and you can rage once a day for every 3 levels, and
    always at least once.

- name: Berserk Rage
  emblem: icon:axe-swing
  class: Berserkir
  requires:
    - has("Rage")
    - level >= 3
  text: |
    You have +6 Willpower and +3 to Melee Attack, and move 10 feet farther. You cannot talk, plan or
    do anything but attack the nearest enemy. It lasts `dice: d4` rounds plus your level, and you
    can go berserk once a day for every 3 levels. See [[Rages and shouts]].

- name: Bloodlust
  emblem: icon:bloody-sword
  class: Berserkir
  requires: has("Berserk Rage")
  text: |
    Each kill during a Berserk Rage makes it last 2 rounds longer, and gives +1 damage until it
    ends.

- name: Ancestral Oath
  emblem: icon:rune-stone
  class: Berserkir
  requires:
    - has("Berserk Rage")
    - level >= 9
    - willpower >= 20
  text: |
    Once a month at most, spend 2 unbroken rounds swearing to one deed, such as holding a place or
    slaying a foe. You pursue nothing else until it is done, or until `dice: d4` minutes plus your
    level have passed. If time runs out first, your ancestors take your soul and you die on the
    spot. Meanwhile:

    - you pass every Willpower check, and have +12 Willpower for [[Inner Strength]];
    - you have +6 to Melee Attack and +3 Critical Defense, and move 20 feet farther;
    - you ignore poison, and wounds to the head, arm, leg and chest.

    A [[Berserk Rage]] entered afterwards adds its bonuses to these.

- name: Ancestral Song
  emblem: icon:lyre
  class: Berserkir
  requires:
    - has("Ancestral Oath")
    - level >= 16
    - willpower >= 22
  text: |
    Once a month at most, sing to gain the benefits of an [[Ancestral Oath]] at once. They last
    while you sing unbroken, up to an Oath's time limit. Allies who hear you gain the benefits of a
    [[Rage]], on top of any rage of their own. The Song replaces a [[Berserk Rage]], but begun under
    an Oath it doubles every effect.

    Each time you are hit, pass a Willpower check at a penalty of a third of the damage, or the Song
    breaks and you collapse. It never kills you, but when it ends you lie unconscious for 8 hours.
    See [[Rages and shouts]].

- name: Raging Shout
  emblem: icon:shouting
  class: Berserkir
  requires:
    - has("War Cry")
    - has("Rage")
  text: |
    In any rage, shout as an attack or a move action. Each foe who hears within 30 feet and loses an
    opposed Willpower check is unnerved, and has −3 Defense against the next attack on them. It
    works on a given foe once a day. See [[Rages and shouts]] for how often you may shout.

- name: Stunning Shout
  emblem: icon:sonic-shout
  class: Berserkir
  requires:
    - has("Raging Shout")
    - has("Berserk Rage")
  text: |
    In a Berserk Rage, as an attack action, give a [[Raging Shout]] that carries 15 feet. A foe who
    loses by more than 3 is also [[injury#Massive Damage|stunned]], and cannot act next round. You
    have one use a day for every 3 levels, and it works on a given foe once a day.

- name: Terrifying Shout
  emblem: icon:screaming
  class: Berserkir
  requires:
    - has("Raging Shout")
    - has("Berserk Rage")
  text: |
    In a Berserk Rage, as an attack action, give a [[Raging Shout]] that carries 30 feet. A foe who
    loses by more than 4 runs away for `dice: d4` rounds. You have one use a day for every 3 levels,
    and it works on a given foe once a day.

- name: Petrifying Shout
  emblem: icon:stone-bust
  class: Berserkir
  requires:
    - has("Terrifying Shout")
    - has("Berserk Rage")
    - level >= 8
  text: |
    As an attack action, give a [[Terrifying Shout]] that carries 10 feet. A foe who loses by more
    than 6 cowers on the ground for `dice: d4` rounds, and then, or sooner if prodded, runs for
    `dice: d4` more. You have one use a day for every 3 levels, and it works on a given foe once a
    day. See [[Rages and shouts]].

- name: Battle Cry
  emblem: icon:hunting-horn
  class: Berserkir
  requires: willpower >= 13
  text: |
    As a free action at any moment, give all allies in earshot +1 on Willpower checks for `dice: d4`
    rounds plus your level. You have one use a day for every 3 levels; see [[Uses per day]].

- name: Battle Roar
  emblem: icon:lion
  class: Berserkir
  requires:
    - has("Battle Cry")
    - willpower >= 16
    - level >= 6
  text: |
    Once a day, as a free action at any moment, give all allies in earshot +2 on Willpower checks
    and 5 feet more movement. It lasts `dice: d4` rounds plus your level.

- name: Raging Grappler
  emblem: icon:grab
  class: Berserkir
  requires: has("Rage")
  text: |
    In either kind of rage, add your Willpower bonus to every [[Grapple Check]]. With
    [[Inner Strength]] you can add it twice.

- name: Bear Hug
  emblem: icon:bear-face
  class: Berserkir
  requires: has("Raging Grappler")
  text: |
    When you win a takedown roll, as attacker or defender, against someone smaller than you, you may
    crush them instead, standing or on the ground as you prefer. They take
    `= lookup("Holds", "Bear Hug").dice` plus your Strength bonus every round, with no further roll
    from you, until they win a grapple check on their turn.

- name: Living Missile
  emblem: icon:thrown-spear
  aliases: [Human Missile]
  class: Berserkir
  requires: has("Raging Grappler")
  text: |
    In a [[Berserk Rage]], when you win a takedown roll as attacker or defender, you may hurl the
    foe at another up to 5 feet away. You must be able to lift them easily, and [[Inner Strength]]
    can help. They take `dice: d6!` falling damage, and are stunned and knocked down.

    An opposed grapple check decides whether the target is hurt, stunned and felled as well. A
    target who wins, and could easily lift the missile, may catch them and cancel every effect, but
    drops what they hold and misses a turn. Throwing someone at a wall deals `dice: 2d6!`, and
    spikes, lava or a gorge may do far worse.

- name: Resist Poison
  emblem: icon:snake-bite
  class: Berserkir
  requires: has("Rage")
  text: Poison and its like have no effect on you during any rage.

- name: Make Trap
  emblem: icon:wolf-trap
  id: make-trap-berserkir
  class: Berserkir
  requires: skills["Survival Skill"].points >= 8
  text: |
    You can build any of the three [[adventuring#Traps]]. Your trip-and-release trap makes an
    ordinary attack, with your Survival Skill as its attack score, and the victim may Dodge.
