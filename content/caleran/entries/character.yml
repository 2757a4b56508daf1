- name: Wandering Skald
  emblem: icon:viking-helmet
  text: |
    A singer of sagas who can hold a spear. The base game's sheet holds everything else.
  classes: [Bard]
  level: 5
  kit: Skald
  strength: 14
  dexterity: 18
  constitution: 13
  intelligence: 15
  wisdom: 11
  charisma: 16
  hit_die: 8
  hit_points: 29
  iron_will: true
  armour_class: 8
  reaction: 2
  childhood:
    - {proficiency: Fishing, modifier: -1}
    - {proficiency: Swimming, modifier: 0}
    - {proficiency: Cooking, modifier: -4}
  proficiencies: [Spear and short bow, Iron Will, Singing and poetry]
  weapons:
    - {weapon: Spear, tier: Mastery}
    - {weapon: Short bow, penalty: -1, used: 3}
