- name: Experience
  aliases: [XP]
  text: The total that you need for each level. The DM sets the one for [[Level 25|level 25]].
  key: Level
  partial: true
  columns: {xp: {type: integer, label: XP}}
  rows:
    2: 1000
    3: 2000
    4: 4000
    5: 7000
    6: 11000
    7: 15000
    8: 20000
    9: 27000
    10: 35000
    11: 44000
    12: 57000
    13: 73000
    14: 90000
    15: 110000
    16: 135000
    17: 155000
    18: 180000
    19: 220000
    20: 250000
    21: 300000
    22: 360000
    23: 420000
    24: 500000
    26: 600000
    27: 730000
    28: 880000
    29: 1000000
    30: 1200000
    31: 1500000
    32: 1750000

- name: Hit Point Gain
  text: |
    Roll the die, and add your Vitality divided by the number beside it, rounding down.
  key: Level
  columns: {die: dice, divisor: {type: integer, label: Vitality ÷}}
  rows:
    2-5: {die: d8, divisor: 3}
    6-11: {die: d8, divisor: 6}
    12-17: {die: d4, divisor: 6}
    18-23: {die: d4, divisor: 9}
    24-29: {die: d4, divisor: 12}
    30-35: {die: d4, divisor: 15}
    36-41: {die: d4, divisor: 18}

- name: Performing Arts
  text: A [[Performer]] gains these for every professional point in the art.
  key: Art
  rows:
    Acting: +1 to [[Bluff]]
    Acrobatics: +3 [[Athletic Skill]]
    Juggling or knife throwing: +3 [[Thrown Attack Skill]]
    Poetry or storytelling: +1 to [[Knowledge]] of history
    Street magic: +3 [[Sneaking Skill]]

- name: Fatigue of Inner Strength
  text: |
    Count your uses of [[Inner Strength]] since your last eight-hour rest.
  key: Use
  columns: {damage: dice}
  rows:
    1: d6!
    2: d8!
    3: d10!
    4: d12!
    5: 2d6!
    6: 2d8!
    7: 3d6!
    8: 3d8!
    9: 3d10!
    10+: 3d12!

- name: Enemy Types
  text: The choices for [[Favoured Enemy]].
  key: Type
  rows:
    Goblins: Any goblin
    Orcs: Any orc
    Large humanoids: Such as ogres, trolls and giants
    Animals: Such as wolves, great cats and bears
    Undead: Any undead
    Two-weapon fighters: Humans and humanoids with a weapon in each hand
    Shield fighters: Humans and humanoids with weapon and shield
    Two-handed fighters: Humans and humanoids with a two-handed weapon
    Mounted fighters: Humans and humanoids in the saddle
    Grapplers: |
      Anyone with [[Grappling Skill]] 10+ or offensive grappling feats; you also get +2 on grapple
      checks against them

- name: Pit Traps
  key: Pit
  columns:
    minutes: {type: integer, label: Minutes to dig}
    side: {type: integer, label: Side (ft)}
    depth: {type: integer, label: Depth (ft)}
    damage: {type: dice, label: Piercing}
  rows:
    Small:
      minutes: 10
      side: 2
      depth: 2
      damage: d6!
      text: |
        Anyone in its 5-foot square steps in on 1–3 on a d6, rolled each round. Dropping below 0
        means a [[Leg Wound]].
    Large: {minutes: 30, side: 3, depth: 3, damage: d6!, text: Catches whoever enters its square.}
    Deep:
      minutes: 60
      side: 5
      depth: 6
      damage: 2d6!
      text: |
        Catches whoever enters, and adds `dice: d6!` for the fall. Roll any wound on one d6, with 1
        meaning none.

- name: Tremor Ranges
  text: |
    The smallest group that [[Tremorsense]] picks up at each distance. Horses, ogres and trolls are
    large.
  key: Within
  columns:
    medium: {type: text, label: Medium creatures}
    large: {type: text, label: Large creatures}
  rows:
    30 ft: {medium: One, large: One}
    100 ft: {medium: 5–10, large: 1–2}
    500 ft: {medium: 10–30, large: 3–5}
    1,000 ft: {medium: 30–50, large: 5–10}
    1,500 ft: {medium: 50 or more, large: 10 or more}

- name: Footing
  text: Your penalty when you try to trip a foe by [[Combat Positioning]].
  key: Terrain
  columns: {penalty: modifier}
  rows:
    Rocky: 0
    Forest: -1
    Grassy plain: -2
    Snowy: -2
    Street: -4
    Sandy: -5
    Hard dirt: -5
    Floor: -9

- name: Assassin's Kit
  text: A new [[Assassin]] picks three sets.
  key: Set
  rows:
    1: Five [[Shuriken]]
    2: Three [[Smoke Bomb|Smoke Bombs]]
    3: A [[Grappling Hook with rope|grappling hook]] on 50 feet of rope, and [[Climbing Claws]]
    4: One flask of [[Common Poison]] at strength 13
    5: "[[Assassin's Garb]]"
    6: Three [[Dagger|Daggers]]
    7: Four [[Throwing Knife|Throwing Knives]]
