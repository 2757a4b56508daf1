- name: Lodging
  key: Where you sleep
  columns: {rate: {type: number, label: Recovery ×}}
  rows:
    House of healing: 4
    Luxury inn: 2
    Common inn: 1
    Bargain inn with sleeping bag: 1/2
    Bargain inn: 1/3
    Tent and sleeping bag: 1/2
    Sleeping bag: 1/4
    Bare ground: 0

- name: Loads
  text: Divide the pounds that you carry by your Strength, and round up.
  key: Pounds per point
  columns:
    load: text
    endurance: {type: text, label: Checks begin after}
    climbing: {type: integer, label: Climbing loss (%)}
  rows:
    0-4: {load: Unencumbered, endurance: Vitality minutes, climbing: 0}
    5: {load: Light, endurance: Vitality minutes, climbing: 25}
    6-8: {load: Moderate, endurance: Half Vitality minutes, climbing: 50}
    9-12: {load: Heavy, endurance: One minute, climbing: 75}
    13+: {load: Extreme, endurance: One minute of walking, climbing: 100}

- name: Climbing Paces
  text: The seconds that each pace takes.
  key: Climb
  columns: {safely: integer, quickly: integer, recklessly: integer}
  rows:
    Ten feet of most surfaces: {safely: 60, quickly: 40, recklessly: 20}
    Ten feet of ladder or steep stairs: {safely: 15, quickly: 10, recklessly: 5}
    Crossing the spikes of a fence: {safely: 10, quickly: 5, recklessly: 1}

- name: Climbing Surfaces
  text: The difficulty at each pace.
  key: Surface
  columns: {safely: integer, quickly: integer, recklessly: integer}
  rows:
    Tree with many branches: {safely: 5, quickly: 10, recklessly: 18}
    Tree with few branches: {safely: 10, quickly: 15, recklessly: 25}
    Rope (no surface): {safely: 11, quickly: 16, recklessly: 24}
    Knotted rope: {safely: 6, quickly: 12, recklessly: 20}
    Large chain: {safely: 10, quickly: 15, recklessly: 23}
    Fence (with gaps): {safely: 8, quickly: 12, recklessly: 18}
    Spiked fence: {safely: 8, quickly: 12, recklessly: 18}
    Steep hillside with plants: {safely: 5, quickly: 10, recklessly: 15}
    Steep hillside (barren): {safely: 10, quickly: 18, recklessly: 25}
    Cliff face (easy): {safely: 14, quickly: 20, recklessly: 30}
    Cliff face (moderate): {safely: 18, quickly: 25, recklessly: 40}
    Cliff face (difficult): {safely: 22, quickly: 32, recklessly: 50}
    Cliff face (extreme): {safely: 26, quickly: 40, recklessly: 65}
    Rock wall: {safely: 14, quickly: 20, recklessly: 30}
    Masonry wall: {safely: 18, quickly: 25, recklessly: 40}
    Fine masonry wall: {safely: 22, quickly: 32, recklessly: 50}
    Smooth wall with vines: {safely: 15, quickly: 22, recklessly: 30}
    Wooden wall: {safely: 25, quickly: 40, recklessly: 60}
    Broken ladder: {safely: 13, quickly: 18, recklessly: 24}
    Ladder: {safely: 3, quickly: 5, recklessly: 10}
    Steep staircase: {safely: 1, quickly: 3, recklessly: 5}

- name: Climbing Weather
  text: |
    Add one row each for wind, wet, cold and light. Indoors they seldom apply.
  key: Condition
  columns: {difficulty: modifier}
  rows:
    Windy (20–40 km/h): 3
    Very windy (40–60 km/h): 6
    Gale (60–80 km/h): 9
    Hurricane (80–110 km/h): 13
    Extreme hurricane (110–150 km/h): 20
    Rain: 2
    Snow: 4
    Ice: 8
    Cold (below 5 °C): 1
    Very cold (below 0 °C): 2
    Extremely cold (below −5 °C): 3
    Numbing cold (below −10 °C): 4
    Biting cold (below −15 °C): 5
    Frigid cold (below −20 °C): 7
    Extreme cold (below −30 °C): 10
    Dusk: 5
    Darkness: 10

- name: Falls
  text: The damage is bludgeoning.
  key: Feet
  columns: {dice: dice}
  rows:
    0-5: 0
    6-12: d3!
    13-17: 1d6!
    18-24: 2d6!
    25-35: 4d6!
    36-45: 7d6!
    46-55: 10d6!
    56-65: 14d6!
    66-75: 18d6!
    76-85: 22d6!
    86-100: 26d6!
    101-120: 30d6!
    121-150: 35d6!
    151-180: 40d6!
    181-210: 45d6!
    211-250: 50d6!
    251+: 55d6!

- name: Objects
  aliases: [Doors and Chests, Ropes and Chains]
  key: Object
  columns:
    durability: integer
    hit_points: {type: integer, label: HP}
    size: {type: text, label: Thickness, optional: true}
  rows:
    Small wooden door: {durability: 15, hit_points: 5, size: under 1 inch}
    Medium wooden door: {durability: 20, hit_points: 10, size: 1–2 inches}
    Heavy wooden door: {durability: 25, hit_points: 20, size: over 2 inches}
    Medium oak door: {durability: 30, hit_points: 18}
    Heavy oak door: {durability: 35, hit_points: 30}
    Reinforced oak door: {durability: 38, hit_points: 40}
    Massive ironbound oak door: {durability: 40, hit_points: 50, size: over 4 inches}
    Small iron grate: {durability: 16, hit_points: 3}
    Medium iron grate: {durability: 22, hit_points: 4}
    Heavy iron grate: {durability: 30, hit_points: 5}
    Iron fence door: {durability: 40, hit_points: 10}
    Iron bar door: {durability: 45, hit_points: 12}
    Light iron portcullis: {durability: 55, hit_points: 15, size: 1 inch}
    Heavy iron portcullis: {durability: 70, hit_points: 20, size: 2 inches}
    Small wooden chest: {durability: 20, hit_points: 2}
    Medium wooden chest: {durability: 22, hit_points: 5}
    Small ironbound chest: {durability: 30, hit_points: 10}
    Heavy ironbound chest: {durability: 35, hit_points: 20}
    Iron box: {durability: 40, hit_points: 10}
    Heavy iron box: {durability: 50, hit_points: 15}
    Light rope: {durability: 25, hit_points: 1, size: under 1 cm}
    Medium rope: {durability: 35, hit_points: 3, size: 1 cm to 1 inch}
    Heavy rope: {durability: 40, hit_points: 10, size: 1 inch to 2 inches}
    Light chain: {durability: 36, hit_points: 1, size: 3 mm links}
    Medium chain: {durability: 41, hit_points: 3, size: 6 mm links}
    Heavy chain: {durability: 50, hit_points: 6, size: 1 cm links}
    Massive chain: {durability: 80, hit_points: 12, size: 2 cm links}
