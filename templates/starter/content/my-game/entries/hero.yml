- name: Gate Guard
  might: 3
  weapons: [Maul, Knife]
