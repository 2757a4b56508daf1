- name: Poison Prices
  key: Strength
  columns: {cost: {type: amount, units: coin}}
  rows:
    10: 100 gp
    11: 200 gp
    12: 400 gp
    13: 600 gp
    14: 800 gp
    15: 1200 gp
    16: 1440 gp
    17: 1720 gp
    18: 2400 gp
    19: 3000 gp
    20: 3400 gp
    21: 4200 gp
    22: 4600 gp
    23: 5200 gp
    24: 6400 gp
    25: 7200 gp
    26: 8000 gp
    27: 10000 gp
    28: 11200 gp
    29: 12600 gp
    30: 14800 gp
    31: 16400 gp
    32: 18000 gp
    33: 22800 gp
    34: 24400 gp
    35: 26000 gp
    36: 30000 gp

- name: Healing Potion Prices
  key: Strength
  columns: {cost: {type: amount, units: coin}}
  rows:
    10: 200 gp
    20: 450 gp
    30: 800 gp
    50: 1500 gp
    100: 3500 gp

- name: Antidote Prices
  key: Strength
  columns: {cost: {type: amount, units: coin}}
  rows:
    1: 100 gp
    4: 500 gp
    8: 1000 gp
    12: 2000 gp
    16: 3000 gp
    20: 5000 gp
    25: 7000 gp
    30: 10000 gp

- name: Stepping on Caltrops
  text: The chance in 6 of treading on one of the [[Caltrops]].
  key: Victim
  columns: {fighting: integer, walking: integer}
  rows:
    Unaware: {fighting: 5, walking: 3}
    Aware: {fighting: 3, walking: 0}

- name: Caltrop Damage
  key: Footwear
  columns: {damage: {type: integer, label: Piercing damage}}
  rows:
    Shoes or bare feet: 2
    Heavy boots: 1
    Greaves or the like: 0

- name: Inns and Stables
  key: Quality
  columns:
    cost: {type: amount, units: coin, label: A night}
    upkeep: {type: integer, label: Stabling (upkeep ×)}
    recovery: {type: integer, label: Mount's recovery ×}
  rows:
    Bargain: {cost: 2 sp, upkeep: 1, recovery: 0}
    Common: {cost: 1 gp, upkeep: 2, recovery: 1}
    Luxury: {cost: 5 gp, upkeep: 4, recovery: 2}
