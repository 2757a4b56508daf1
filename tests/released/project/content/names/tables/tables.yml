- name: Faces
  roll: d4
  columns: {only: text, print: integer}
  rows:
    1-3: {only: gm, print: 1}
    4: {only: players, print: 2}
