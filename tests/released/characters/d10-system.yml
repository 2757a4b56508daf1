- name: Town Guard
  text: |
    An illustration of the sheet, made for this edition. The source gives no point costs, so your
    GM may want higher or lower numbers.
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
  gear: [A lantern and the keys to the east gate, Paid weekly and always a little short]
