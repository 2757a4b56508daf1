- name: Natural Attacks
  key: Attack
  columns:
    use: {type: text, label: How often}
  rows:
    Claws: Two in one combat action
    Punches: Two in one combat action
    Bite: One in a combat action
    Kick: One in a combat action
    Special attack: Once a round at most; a monster's description may allow less
    Special attack, if it has no other: Every combat action, unless something forbids it
