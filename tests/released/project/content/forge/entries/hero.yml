- name: Smith
  might: 3
  skills: {Axes: 2}
  gear: [{item: Axe}, {item: Heavy, quantity: 2}]
