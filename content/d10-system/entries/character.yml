- name: Town Guard
  emblem: icon:guards
  text: Steady, watchful and underpaid. These numbers are examples, and your GM may want others.
  strength: 5
  coordination: 5
  fortitude: 5
  craft: 3
  intelligence: 3
  armour: Light Mail Shirt
  shield: Small Shield
  skills: {Awareness: 5, Dodge: 3, Fast Reflex: 5, Grappling: 4, Intimidation: 4, Law: 2, Shield: 4}
  weapons:
    - {weapon: Spear, total: 8}
    - {weapon: Blackjack, total: 6}
  gear: [A lantern, the keys to the east gate, a week's pay that is always a little short]
