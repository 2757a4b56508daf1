- name: Veteran Guard
  emblem: icon:visored-helm
  text: |
    *Grey, watchful, and still fond of all four limbs.*
  concept: Fighter, twenty years on the gate
  detection: 6
  swimming: 3
  jumping: 4
  climbing: 4
  strength: 5
  gloriette: 5
  attack: 12
  parry: 10
  unarmed: 6
  body: {Head: Leather, Chest: Chain Shirt, Right Foot: Leather, Left Foot: Leather}
  weapons:
    - {weapon: Short Sword, skill: Sword, level: 16}
    - {weapon: Short Bow, skill: Bow, level: 6}
    - {weapon: Small Shield, skill: Shield, level: 12}
  sleepers: {Light Armor: 10, First Aid: 5, Mounted Combat: 10, Shield: 12, Weapon Repair: 18}
  skills: {Gaming: 4, Heraldry: 5, Persuasion: 3, Riding: 8, Tracking: 6}
  subjects:
    - {subject: Wilderness lore, level: 4}
  backpack: [Canteen, Hooded Lantern, Whetstone, Wool Blanket]
