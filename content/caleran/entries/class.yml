- name: Fighter
  emblem: icon:broadsword
  hit_die: d12
  highest_tier: Grand Mastery
  multi_class: true
  text: |
    Nobody in Caleran is better in a fight, because fighters think of little else. The
    `= hit_die` hit die is for those with no other class. So is weapon specialization, which no
    other warrior may take.

- name: Paladin
  emblem: icon:templar-shield
  highest_tier: Expertise
  requires: deity == "Klaag" or deity == "Aetiani"
  text: A paladin's spheres depend on which of the two gods they serve. They cannot specialize.

- name: Ranger
  emblem: icon:high-shot
  highest_tier: Expertise
  multi_class: true
  proficiencies:
    - Survival (one terrain of your choice)
    - Tracking
    - Animal Handling or Animal Lore
    - Two Weapon Style
    - Animal Training
  text: |
    A ranger's spheres come from their [[classes#Deities|god]]. They cannot specialize.

- name: Priest
  emblem: icon:holy-grail
  aliases: [Cleric]
  highest_tier: Mastery
  experience: As a cleric
  text: |
    There is no ordinary cleric or druid. Every god has [[The priesthoods|priests]] of at least one sort.

- name: Thief
  emblem: icon:plain-dagger
  highest_tier: High Mastery
  multi_class: true
  text: A thief may specialize, in a single weapon.

- name: Bard
  emblem: icon:lyre
  hit_die: d8
  highest_tier: Mastery
  experience: As a cleric
  thac0: As a cleric
  text: |
    Your [[classes#Bard kits|kit]] gives your thief skills and one benefit. You reach [[Mastery]]
    only if that is your benefit.

- name: Magic User
  emblem: icon:pointy-hat
  aliases: [Mage]
  highest_tier: Expertise
  multi_class: true
  requires:
    - {test: school != none, text: A school of magic}
  text: |
    A mage joins one of five [[chapter:magic|schools]], and may specialize in it.
