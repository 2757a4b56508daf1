- name: Ready-made Paladin
  text: |
    The rolled scores went to Willpower, Strength, Agility, Vitality and Perception, in that order.
    The spare points are Strength 2, Vitality 2 and Willpower 1. The skill points are 3 each in
    swords, Melee Attack and Parrying, and 1 each in spears, Athletic and Healing.
  class: Paladin
  nation: Paladaxia
  profession: Squire
  strength: 16
  agility: 13
  perception: 10
  willpower: 20
  vitality: 14
  rolled_hp: 19
  power: 20
  armour: Light Chain Mail
  shield: Round Shield
  helmet: Steel Cap
  in_hand: Long Sword
  skills:
    Melee Attack Skill: 5
    Parrying Skill: 4
    Mounted Skill: 6
    Healing Skill: 6
    Athletic Skill: 1
  weapon_points: {Sword: 5, Spear: 1}
  weapons:
    - {weapon: Long Sword, damage_type: Slashing}
    - {weapon: Lance, damage_type: Piercing}
  feats: [Miracle, Bless]
  trades:
    - {skill: Sense Motive, mastery: Novice}
  money: 10 sp
  gear: A [[Medium Horse|courser]] in [[Padded Barding]], a silver chalice, and [[Rations]].

- name: Ready-made Ranger
  text: |
    The rolled scores went to Perception, Agility, Strength, Vitality and Willpower, in that order.
    The spare points are Agility 2, Vitality 2 and Willpower 1. The skill points are 3 each in bows,
    Survival and Dodging, 2 in Ranged Attack and 1 in swords. The home terrain is forest.
  class: Ranger
  nation: Reinmarch
  profession: Woodsman
  strength: 13
  agility: 16
  perception: 18
  willpower: 11
  vitality: 14
  rolled_hp: 19
  armour: Leather Armour
  helmet: Wooden Helmet
  in_hand: Short Sword
  skills:
    Ranged Attack Skill: 6
    Dodging Skill: 3
    Healing Skill: 3
    Survival Skill: 5
    Sneaking Skill: 1
  weapon_points: {Bow: 6, Sword: 1}
  weapons:
    - {weapon: Composite Short Bow, use: Ranged, damage_type: Piercing}
    - {weapon: Short Sword, damage_type: Piercing}
  feats: [Precision Shot, Medicinal Herb]
  trades:
    - {skill: Tracking, mastery: Apprentice}
    - {skill: Hide/Move Silently, mastery: Novice}
  money: 127 gp
  gear: A [[Quiver]] of 30 arrows and a [[Sleeping Bag]], bought with the rest from 200 gp.

- name: Ready-made Sword Master
  text: |
    The rolled scores went to Agility, Perception, Strength, Vitality and Willpower, in that order.
    The spare points are Strength 2, Vitality 2 and Perception 1. The skill points are 3 in each
    class skill.
  class: Sword Master
  nation: Calador
  profession: Courtier
  strength: 15
  agility: 18
  perception: 16
  willpower: 10
  vitality: 13
  rolled_hp: 18
  armour: Light Chain Mail
  shield: Small Shield
  helmet: Full Helm
  in_hand: Rapier
  skills: {Melee Attack Skill: 5, Parrying Skill: 5, Dodging Skill: 5, Survival Skill: -3}
  weapon_points: {Light Sword: 5}
  weapons:
    - {weapon: Rapier, damage_type: Piercing}
  feats: [Aggressive Stance, Dueling Expert]
  trades:
    - {skill: Bluff, mastery: Novice}
    - {skill: Sense Motive, mastery: Novice}
    - {skill: Perform, field: Poetry, mastery: Beginner}
  money: 569 gp

- name: Ready-made Berserkir
  text: |
    The rolled scores went to Strength, Vitality, Willpower, Agility and Perception, in that order.
    The spare points are Vitality 2, Agility 2 and Strength 1. The skill points are 3 each in large
    hammers, Melee Attack and Parrying, 2 in Athletic and 1 in axes. Childhood training adds 2 in
    large hammers, 2 in Melee Attack and 1 in Survival.
  class: Berserkir
  nation: Nordumberlund
  profession: Trained from Childhood
  strength: 19
  agility: 14
  perception: 10
  willpower: 15
  vitality: 19
  rolled_hp: 24
  armour: Leather Armour
  in_hand: Maul
  skills: {Melee Attack Skill: 6, Parrying Skill: 3, Survival Skill: 2, Athletic Skill: 3}
  weapon_points: {Large Hammer/Mace: 6, Axe: 1}
  weapons:
    - {weapon: Maul, damage_type: Bludgeoning}
    - {weapon: Battle Axe, damage_type: Slashing}
  feats: [Rage, Power Attack]

- name: Ready-made Gladiator
  text: |
    The rolled scores went to Strength, Agility, Vitality, Perception and Willpower, in that order.
    The spare points are Agility 2, Willpower 2 and Vitality 1. The skill points are 3 each in Melee
    Attack and Grappling, and 2 each in spears, Dodging and Parrying. The free proficiencies are
    unarmed, knives and swords.
  class: Gladiator
  nation: Dirigia
  profession: Thug
  strength: 18
  agility: 16
  perception: 12
  willpower: 12
  vitality: 15
  rolled_hp: 20
  armour: Leather Armour
  shield: Buckler
  in_hand: Trident
  skills: {Melee Attack Skill: 6, Parrying Skill: 3, Dodging Skill: 3, Grappling Skill: 8}
  weapon_points: {Spear: 6, Unarmed: 1, Knife: 1, Sword: 1}
  weapons:
    - {weapon: Trident, damage_type: Piercing}
    - {weapon: Bladed Gauntlet, damage_type: Piercing}
  feats: [Evasive Grappler, Fast Grappler]
  trades:
    - {skill: Intimidate, mastery: Master}

- name: Ready-made Assassin
  text: |
    The rolled scores went to Agility, Perception, Vitality, Strength and Willpower, in that order.
    The spare points are Vitality 2, Willpower 2 and Perception 1. The skill points are 4 to learn
    shuriken, 3 in Thrown Attack, 2 each in Melee Attack and Dodging, and 1 in Athletic.
  class: Assassin
  nation: Nilohan
  profession: Thief
  strength: 12
  agility: 19
  perception: 16
  willpower: 11
  vitality: 15
  rolled_hp: 20
  armour: Assassin's Garb
  in_hand: Tanto
  skills:
    Melee Attack Skill: 3
    Thrown Attack Skill: 3
    Dodging Skill: 3
    Athletic Skill: 3
    Sneaking Skill: 6
  weapon_points: {Sword: 1, Shuriken: 4}
  weapons:
    - {weapon: Tanto, damage_type: Piercing}
    - {weapon: Shuriken, use: Thrown, damage_type: Piercing}
    - {weapon: Hand Crossbow, use: Ranged, damage_type: Piercing}
  feats: [Back Attack, Acrobatic Defence]
  trades:
    - {skill: Hide/Move Silently, mastery: Apprentice}
    - {skill: Lockpick/Disarm Trap, mastery: Novice}
  money: 497 sp
  gear: Five [[Shuriken]], three [[Smoke Bomb|Smoke Bombs]] and ten bolts.
