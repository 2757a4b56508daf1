- name: Wound Table
  text: |
    Roll when a blow takes you below 0 hit points, unless the attack names its own wound.
  roll: 2d6
  rows:
    2: "[[Head Wound]]"
    3: "[[Arm Wound]]"
    4: "[[Leg Wound]]"
    5: "[[Chest Wound]]"
    6: "[[Arterial Wound]]"
    7-12: No serious wound

- name: Holds
  text: |
    Each is a feat. The damage is the dice plus a multiple of your Strength bonus,
    and a choke deals as much again in non-lethal damage.
  key: Hold
  columns:
    dice: dice
    share: {type: number, label: Str bonus ×, default: 1}
    apply: {type: modifier, label: To apply, default: 0}
    choke: {type: boolean, default: no}
  rows:
    Bear Hug: {dice: 1d6!}
    Slam: {dice: 1d6!}
    Guillotine Choke: {dice: 1d6!, choke: yes}
    Neck Crank: {dice: 1d10!}
    Omoplata: {dice: 1d6!}
    Triangle Choke: {dice: 1d8!, share: 3/2, choke: yes}
    Arm Bar: {dice: 3d4!, share: 3/2, apply: -3}
    Knee Bar: {dice: 3d4!, share: 3/2, apply: -5}
    Ankle Lock: {dice: 1d8!}
    Rear Naked Choke: {dice: 1d8!, choke: yes}

- name: Throwing Penalties
  key: Distance
  columns: {penalty: modifier}
  rows:
    A foe engaged with you: 0
    Up to half your range: -1
    Over half your range: -2
    Your full range: -3

- name: Shooting Ranges
  text: |
    Point blank is 10 feet or less. Each weapon lists its other four ranges.
  key: Range
  columns: {penalty: modifier, long_shot: {type: modifier, label: With Long Shot}}
  rows:
    Point blank: {penalty: 0, long_shot: 0}
    Short: {penalty: -1, long_shot: -1}
    Medium: {penalty: -3, long_shot: -3}
    Long: {penalty: -5, long_shot: -4}
    Extreme: {penalty: -7, long_shot: -5}

- name: Cover Bonuses
  text: Add these to Defense against anything thrown or shot.
  key: Share hidden
  columns: {cover: modifier, concealment: modifier}
  rows:
    30%: {cover: 3, concealment: 1}
    60%: {cover: 6, concealment: 2}
    90%: {cover: 9, concealment: 3}

- name: Speed Penalties
  text: |
    These apply to a shot from a moving mount, and to a shot at a moving target. If both of you
    move, add the two.
  key: Feet per round
  columns: {penalty: modifier}
  rows:
    0-29: 0
    30-39: -2
    40-49: -3
    50-59: -5
    60-69: -6
    70-79: -8
    80-99: -10
    100-119: -12
    120-139: -14
    140-159: -16
    160+: -18

- name: Fumbles
  key: Check dice
  columns: {limit: {type: integer, label: Fumble at or under}}
  rows:
    3: 5
    4: 6
    5: 8
    6: 10
    7: 12
    8: 14

- name: Gear Struck
  roll: d6
  rows:
    1: Your shield, but only if you parried. If you carry none, your armour
    2: Your armour
    3: Your helmet, or your armour if you are bareheaded
    4: Your weapon if you parried, and your armour otherwise
    5-6: Nothing
