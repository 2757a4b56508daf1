- name: Clubs, Maces, Flails, and Staffs
  emblem: icon:flanged-mace
  number: 3
  text: Weapons that crush, from a cudgel to a quarterstaff.

- name: Daggers, Knives, and Short Swords
  emblem: icon:plain-dagger
  number: 4
  text: Short blades.

- name: Lances, Spears and Javelins
  emblem: icon:barbed-spear
  number: 5
  text: The lance and the spear are the first weapons that [[Mounted Combat]] covers.

- name: Martial Arts Weapons, Rope, Chain, Nets, and Slings
  emblem: icon:nunchaku
  number: 6
  text: A sling makes a [[Missile Attack]], and so adds no Strength.

- name: Polearms
  emblem: icon:halberd
  number: 7
  text: Weapons on long poles.

- name: Unarmed Combat
  emblem: icon:fist
  number: 10
  text: Punches, kicks and natural weapons; see [[Natural Attacks]].
