- name: Outrider
  text: |
    A scout who fights from the saddle, with spear and sling. Your GM may want other numbers.
  strength: 2
  dexterity: 1
  armor_rating: 14
  mounted_combat: 2
  groups:
    "Lances, Spears and Javelins": 4
    "Daggers, Knives, and Short Swords": 2
    "Martial Arts Weapons, Rope, Chain, Nets, and Slings": 1
  weapons:
    - {weapon: Spear, group: "Lances, Spears and Javelins", dice: d8}
    - {weapon: Short sword, group: "Daggers, Knives, and Short Swords", dice: d6}
    - weapon: Sling
      group: Martial Arts Weapons, Rope, Chain, Nets, and Slings
      dice: d4
      adds_strength: false
  riding:
    - {weapons: Lance or spear, mount: Horse}
    - {weapons: "Daggers, Knives, and Short Swords", mount: Not yet chosen}
