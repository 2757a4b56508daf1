- name: Stun Check
  text: |
    No stat helps with these rolls, but a helmet and some feats do. See [[Knockdown difficulty]].
  inputs:
    damage: {type: integer, default: 10, min: 0}
    max_hp: &max_hp {type: integer, label: Max HP, default: 18, min: 1, from: sheet.hit_points}
    level: &level {type: integer, default: 1, min: 1, max: 41, from: sheet.level}
    bonus: {type: modifier, label: Stun bonus, default: 0, from: sheet.stun_bonus}
    sure_footed:
      type: boolean
      label: Sure-Footed
      default: no
      from: entry("Sure-Footed") in sheet.feats
  steps:
    pool: {label: Check dice, formula: 3 + floor(level / 8)}
    difficulty: 9 + floor(damage - max_hp / 2)
    knocked_down: damage >= max_hp * 3 / 4 and (pool)d6 + bonus + 3 * sure_footed <= difficulty
    stunned: knocked_down or (damage >= max_hp / 2 and (pool)d6 + bonus <= difficulty)
  show: [stunned, knocked_down]

- name: Dying
  text: |
    Both checks are made by [[Roll Under|rolling under]] the stat. An [[Arterial Wound]] needs a
    healer. See [[Bleeding]].
  inputs:
    below: {type: integer, label: HP below zero, default: 6, min: 1}
    max_hp: *max_hp
    level: *level
    willpower: {type: integer, default: 13, min: 0, from: sheet.willpower}
    vitality: &vitality {type: integer, default: 13, min: 0, from: sheet.vitality}
    healing: {type: integer, label: Healer's skill, default: 0, min: 0}
    tough:
      type: boolean
      label: Tough as Nails
      default: no
      from: entry("Tough as Nails") in sheet.feats
    arterial: {type: boolean, label: Arterial Wound, default: no}
  steps:
    dead: below >= max_hp
    conscious: not dead and 3d6 + floor(below / 3) - 3 * tough < willpower
    can_stop: {label: Can be staunched, formula: not dead and (healing > 0 or not arterial)}
    stable: can_stop and 3d6 + 4 * arterial - floor(healing / 3) - 3 * tough < vitality
    rate:
      label: Loss per minute
      formula: min(6, max(1, floor(level / 2))) * (2 if arterial else 1)
  show: [conscious, stable, rate, dead]
  examples:
    - text: Someone with 21 hit points at full health dies at −21.
      given: {max_hp: 21, below: 21}
      expect: {dead: true}

- name: Rest
  text: |
    Eight hours restore your level plus your Vitality bonus, scaled by your [[Lodging]]. A healer
    and a shelter then add their bonuses. See [[Sleeping rough]].
  inputs:
    level: *level
    vitality: *vitality
    lodging:
      type: choice
      of:
        [House of healing, Luxury inn, Common inn, Bargain inn with sleeping bag, Bargain inn,
         Tent and sleeping bag, Sleeping bag, Bare ground]
      default: Common inn
    healing:
      type: integer
      label: Healer's skill
      default: 0
      min: 0
      from: sheet.skills["Healing Skill"].points
    shelter:
      type: integer
      label: Shelter-builder's Survival
      default: 0
      min: 0
      hint: 0 for no shelter
    bad_weather: {type: boolean, default: no}
  steps:
    night: floor((level + floor(vitality / 3)) * lookup("Lodging", lodging).rate)
    exposed: bad_weather and shelter == 0 and lodging in ["Sleeping bag", "Bare ground"]
    recovered:
      label: HP recovered
      formula: 0 if exposed else night + floor(healing / 3) + floor(shelter / 3)
  show: [recovered]

- name: Healer's Fee
  text: What a house of healing charges; see [[Houses of healing]].
  inputs:
    hit_points: {type: integer, label: Current HP, default: -4}
    max_hp: *max_hp
  steps:
    fee:
      label: Fee (gp)
      formula: 10 * max(0, -hit_points) + 5 * max(0, max_hp - max(0, hit_points))

- name: Load
  text: Your load, divided by your Strength, gives a row of [[Loads]].
  inputs:
    load: &load {type: number, label: Load (lb), default: 40, min: 0}
    strength: &strength {type: integer, default: 15, min: 1, from: sheet.strength}
    vitality: *vitality
  steps:
    ratio: {label: Pounds per point, formula: ceil(load / strength)}
    minutes:
      label: Minutes before checks
      formula: vitality if ratio <= 5 else floor(vitality / 2) if ratio <= 8 else 1
    walk_only: ratio > 12
    climbing: {label: Climbing loss (%), formula: 'lookup("Loads", ratio).climbing'}
    lift_penalty: floor(max(0, load - 12 * strength) / 10)
  show: [minutes, walk_only, climbing, lift_penalty]

- name: Climb Check
  text: |
    Roll once for every 10 feet. Beat the difficulty and you rise, tie and you hang where you are,
    roll lower and you fall. See [[Ropes and weather]].
  inputs:
    surface:
      type: choice
      of:
        [Tree with many branches, Tree with few branches, Rope (no surface), Knotted rope,
         Large chain, Fence (with gaps), Spiked fence, Steep hillside with plants,
         Steep hillside (barren), Cliff face (easy), Cliff face (moderate), Cliff face (difficult),
         Cliff face (extreme), Rock wall, Masonry wall, Fine masonry wall, Smooth wall with vines,
         Wooden wall, Broken ladder, Ladder, Steep staircase]
      default: Rock wall
    pace: {type: choice, of: [Safely, Quickly, Recklessly], default: Safely}
    level: *level
    agility: &agility {type: integer, default: 14, min: 0, from: sheet.agility + sheet.agility_gear}
    athletic: &athletic
      type: integer
      label: Athletic Skill
      default: 3
      from: sheet.skills["Athletic Skill"].total
    modifier: &modifier {type: modifier, default: 0}
    load: *load
    strength: *strength
    rope: {type: boolean, label: Rope to help, default: no}
    weather: {type: integer, label: Weather and damage, default: 0, min: 0}
  requires:
    - test: load <= 12 * strength
      text: A load of no more than 12 lb for each point of Strength
  steps:
    base: {label: Surface difficulty, formula: 'lookup("Climbing Surfaces", surface)[pace]'}
    halved: rope and surface not in ["Rope (no surface)", "Knotted rope"]
    difficulty: (floor(base / 2) if halved else base) + weather
    loss: {label: Loss (%), formula: 'lookup("Loads", ceil(load / strength)).climbing'}
    rolled: (3 + floor(level / 8))d6 + floor(agility / 3) + floor(athletic / 3) + modifier
    total: floor(rolled * (100 - loss) / 100)
    climbs: {label: You climb, formula: total > difficulty}
    falls: {label: You fall, formula: total < difficulty}
  show: [climbs, falls]

- name: Falling
  text: |
    Make a check with your Agility and Athletic bonuses, and the height in feet as its difficulty.
    Success spares you all harm below 18 feet, and half of it from there up; see [[Long falls]].
  inputs:
    feet: {type: integer, default: 20, min: 0}
    level: *level
    agility: *agility
    athletic: *athletic
    modifier: *modifier
  steps:
    total: (3 + floor(level / 8))d6 + floor(agility / 3) + floor(athletic / 3) + modifier
    saved: total > feet
    rolled: roll(explode(lookup("Falls", feet).dice))
    damage: rolled if not saved else floor(rolled / 2) if feet >= 18 else 0
  show: [damage, saved]

- name: Breaking Things
  text: |
    Whatever your total has over the object's durability comes off its hit points. For a quiet
    attempt, put the Lockpick and professional bonuses in the modifier.
  inputs:
    object:
      type: choice
      of:
        [Small wooden door, Medium wooden door, Heavy wooden door, Medium oak door, Heavy oak door,
         Reinforced oak door, Massive ironbound oak door, Small iron grate, Medium iron grate,
         Heavy iron grate, Iron fence door, Iron bar door, Light iron portcullis,
         Heavy iron portcullis, Small wooden chest, Medium wooden chest, Small ironbound chest,
         Heavy ironbound chest, Iron box, Heavy iron box, Light rope, Medium rope, Heavy rope,
         Light chain, Medium chain, Heavy chain, Massive chain]
      default: Medium wooden door
    level: *level
    strength: {type: integer, default: 15, min: 0, from: sheet.strength}
    tool: {type: integer, label: Axe or hammer (lb), default: 10, min: 0, hint: Two-handed only}
    modifier: *modifier
    quietly: {type: boolean, default: no}
    sneaking:
      type: integer
      label: Sneaking Skill
      default: 0
      from: sheet.skills["Sneaking Skill"].points
  steps:
    row: {label: Target, formula: 'lookup("Objects", object)'}
    force: (3 + floor(level / 8))d6 + floor(strength / 3)
    total: (floor(force / 4) + floor(sneaking / 3) if quietly else force + tool) + modifier
    damage: max(0, total - row.durability)
    broken: {label: Broken at once, formula: damage >= row.hit_points}
  show: [damage, broken]

- name: Weapon Wear
  text: |
    When the attack dice alone come to the [[Fumbles|fumble]] number or less, your weapon may
    suffer. After each fumble, roll the attack dice again to see whether it suffers once more. See
    [[Wear and tear]].
  inputs:
    level: *level
  steps:
    pool: {label: Check dice, formula: 3 + floor(level / 8)}
    fumble: (pool)d6 <= lookup("Fumbles", pool).limit
    loss: {label: Durability lost, formula: "max(0, d6 - 3) if fumble else 0"}
  show: [fumble, loss]

- name: Gear Damage
  text: What a critical threat costs the piece that it strikes.
  inputs:
    damage: {type: integer, default: 14, min: 0}
    damage_type: {type: choice, of: [Piercing, Slashing, Bludgeoning], default: Slashing}
    cloth: {type: boolean, label: Cloth armour, default: no}
  steps:
    hard:
      label: Share if hard
      formula: 1/2 if damage_type == "Bludgeoning" else 1/4 if damage_type == "Slashing" else 0
    soft: {label: Share if cloth, formula: 0 if damage_type == "Bludgeoning" else 1/4}
    loss: {label: Durability lost, formula: floor(damage * (soft if cloth else hard))}

- name: Condition and Repair
  text: The penalty comes off a weapon's damage, or off both the Defense and the DR of armour.
  inputs:
    full: {type: integer, label: Full durability, default: 14, min: 1}
    left: {type: integer, label: Durability left, default: 7, min: 0}
    price: {type: number, label: Price (gp), default: 120, min: 0}
  requires:
    - test: left <= full
      text: No more durability left than the item had when new
  steps:
    penalty: -2 if left <= full / 4 else -1 if left <= full / 2 else 0
    broken: left == 0
    repair: {label: Repair (gp), formula: round(90 * price * (full - left) / full) / 100}
  show: [penalty, broken, repair]

- name: Poison
  text: |
    The save is a Vitality check that also adds your level. Roll it when the dose goes in, and again
    each minute. See [[Poison doses]].
  inputs:
    potency: {type: integer, label: Poison's strength, default: 20, min: 1}
    level: *level
    vitality: *vitality
    antidote: {type: integer, label: Antidote's strength, default: 0, min: 0}
    repeat: {type: boolean, label: Repeat dose, default: no}
    channeled: {type: boolean, label: Channeled weapon, default: no}
  steps:
    saved: (3 + floor(level / 8))d6 + floor(vitality / 3) + level + antidote > potency
    per_minute: {label: Damage per minute, formula: floor(potency / 3)}
    dose: (0 if saved else per_minute) if repeat else (per_minute if saved else potency)
    instant: {label: Instant damage, formula: dose * (2 if channeled else 1)}
    minutes: potency
  show: [saved, instant, per_minute, minutes]
  examples:
    - text: A strong poison takes hold.
      given: {potency: 20, saved: false}
      expect: {instant: 20, per_minute: 6, minutes: 20}
