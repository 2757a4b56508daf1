- name: Stun Check
  text: |
    Roll when one attack deals half your maximum hit points or more, after DR. No stat helps, but a
    helmet and some feats do.
  inputs:
    damage: {type: integer, default: 10, min: 0}
    max_hp: &max_hp {type: integer, label: Max HP, default: 18, min: 1, from: sheet.hit_points}
    bonus: {type: modifier, label: Stun bonus, default: 0, from: sheet.stun_bonus}
    level: &level
      type: integer
      default: 1
      min: 1
      max: 41
      from: sheet.level
      group: Level and feats
    sure_footed:
      type: boolean
      label: Sure-Footed
      default: no
      from: entry("Sure-Footed") in sheet.feats
      group: Level and feats
  steps:
    pool: {label: Check dice, formula: 3 + floor(level / 8)}
    difficulty:
      formula: 9 + floor(damage - max_hp / 2)
      text: |
        **Find the difficulty:** 9, plus the damage beyond half your maximum hit points. Round the
        total down.
    knocked_down:
      formula: damage >= max_hp * 3 / 4 and (pool)d6 + bonus + 3 * sure_footed <= difficulty
      text: |
        **Keep your feet.** If the blow dealt three quarters of your maximum or more, roll your
        check dice and add your stun bonus. Beat the difficulty, or be knocked down and stunned.
    stunned:
      formula: knocked_down or (damage >= max_hp / 2 and (pool)d6 + bonus <= difficulty)
      text: |
        **Keep your wits.** If you are still standing, roll the same way against the same
        difficulty. Beat it, or be stunned.
  show: [stunned, knocked_down]
  examples:
    - text: |
        Marek, who has `= max_hp` hit points at full health, takes `= damage` from one cut. That is
        `= damage - max_hp / 2` more than half, so the difficulty is `= difficulty`. It is also
        three quarters of his maximum, so he rolls first to keep his feet, and gets
        `= difficulty + 1`. His second roll only ties, and he stands there stunned, wishing that he
        had bought a helmet.
      given: {damage: 15, max_hp: 20, knocked_down: false}
      expect: {difficulty: 14}

- name: Dying
  text: |
    When your hit points fall below 0, roll on the [[Wound Table]], and then go through these steps.
    Both checks are made by [[Roll Under|rolling under]] the stat.
  inputs:
    below: {type: integer, label: HP below zero, default: 6, min: 1}
    max_hp: *max_hp
    willpower: {type: integer, default: 13, min: 0, from: sheet.willpower}
    vitality: &vitality {type: integer, default: 13, min: 0, from: sheet.vitality}
    arterial: {type: boolean, label: Arterial Wound, default: no, group: Wounds and help}
    healing: {type: integer, label: Healer's skill, default: 0, min: 0, group: Wounds and help}
    level: *level
    tough:
      type: boolean
      label: Tough as Nails
      default: no
      from: entry("Tough as Nails") in sheet.feats
      group: Level and feats
  steps:
    dead:
      formula: below >= max_hp
      text: |
        **See whether you live.** You die when you are as far below zero as your maximum is above
        it.
    conscious:
      formula: not dead and 3d6 + floor(below / 3) - 3 * tough < willpower
      text: |
        **Check Willpower,** or pass out. Your penalty is a third of how far below zero you are.
    can_stop: {label: Can be staunched, formula: not dead and (healing > 0 or not arterial)}
    stable:
      formula: can_stop and 3d6 + 4 * arterial - floor(healing / 3) - 3 * tough < vitality
      text: |
        **Check Vitality,** or bleed. Someone who tends you takes their Healing bonus off your roll.
    rate:
      label: Loss per minute
      formula: min(6, max(1, floor(level / 2))) * (2 if arterial else 1)
      text: |
        **Bleed each minute,** if you failed. You lose half your level in hit points, at least 1 and
        at most 6.
  show: [conscious, stable, rate, dead]
  examples:
    - text: |
        An axe leaves Corin at `= -below` hit points, a long way yet from death at `= -max_hp`. He
        rolls 10 to stay awake, but a penalty of `= below // 3` takes that over his Willpower of
        `= willpower`, and he faints. Then he rolls 15 against his Vitality of `= vitality`, and
        starts to bleed. In a minute he will lose `= rate` more hit point, and roll for both again.
      given: {below: 6, max_hp: 19, willpower: 11, vitality: 14}
      expect: {dead: false, rate: 1}
    - given: {max_hp: 21, below: 21}
      expect: {dead: true}

- name: Rest
  text: Eight hours of rest mend your wounds, and a good bed mends them faster.
  inputs:
    lodging:
      type: choice
      of:
        [House of healing, Luxury inn, Common inn, Bargain inn with sleeping bag, Bargain inn,
         Tent and sleeping bag, Sleeping bag, Bare ground]
      default: Common inn
    level: &level_2 {type: integer, default: 1, min: 1, max: 41, from: sheet.level}
    vitality: *vitality
    healing:
      type: integer
      label: Healer's skill
      default: 0
      min: 0
      from: sheet.skills["Healing Skill"].points
      group: Care and weather
    shelter:
      type: integer
      label: Shelter-builder's Survival
      default: 0
      min: 0
      hint: 0 for no shelter
      group: Care and weather
    bad_weather: {type: boolean, default: no, group: Care and weather}
  from_row:
    current_hp: {healing: 0}
  to_sheet:
    current_hp: min(sheet.hit_points, sheet.current_hp + recovered)
  steps:
    night:
      formula: floor((level + floor(vitality / 3)) * lookup("Lodging", lodging).rate)
      text: |
        **Add your level and your Vitality bonus.** Multiply by the rate for your [[Lodging]], and
        round down.
    exposed: bad_weather and shelter == 0 and lodging in ["Sleeping bag", "Bare ground"]
    recovered:
      label: HP recovered
      formula: 0 if exposed else night + floor(healing / 3) + floor(shelter / 3)
      text: |
        **Add any help:** the Healing bonus of someone who tends you, and the Survival bonus of
        whoever built your shelter. You regain that many hit points.
  show: [recovered]
  examples:
    - text: |
        Sigrun, at level `= level` with Vitality `= vitality`, would regain
        `= level + vitality // 3` hit points at a common inn. In a tent and a sleeping bag she gets
        half, which is `= night`. Aldith dresses her wounds for `= healing // 3` more, and she wakes
        `= recovered` hit points the better.
      given: {vitality: 19, lodging: Tent and sleeping bag, healing: 6}
      expect: {night: 3, recovered: 5}

- name: Healer's Fee
  text: |
    A house of healing charges 10 gp for each hit point that it restores below zero, and 5 gp for
    each one above.
  print: [text]
  inputs:
    hit_points: {type: integer, label: Current HP, default: -4}
    max_hp: *max_hp
  steps:
    fee:
      label: Fee (gp)
      formula: 10 * max(0, -hit_points) + 5 * max(0, max_hp - max(0, hit_points))

- name: Load
  text: Your load, divided by your Strength, gives a row of [[Loads]].
  print: none
  inputs:
    load: {type: number, label: Load (lb), default: 40, min: 0}
    strength: &strength {type: integer, default: 15, min: 1, from: sheet.strength}
    vitality: *vitality
  steps:
    ratio:
      label: Pounds per point
      formula: ceil(load / strength)
      text: |
        **Divide your load by your Strength,** rounding up.
    minutes:
      label: Minutes before checks
      formula: vitality if ratio <= 5 else floor(vitality / 2) if ratio <= 8 else 1
      text: |
        **Read that row** for how long you can keep going, and what you lose when climbing.
    walk_only: ratio > 12
    climbing: {label: Climbing loss (%), formula: 'lookup("Loads", ratio).climbing'}
    lift_penalty:
      formula: floor(max(0, load - 12 * strength) / 10)
      text: |
        **Over 12 lb per point,** you can only walk. Lifting it has a penalty of one for every 10 lb
        of excess.
  show: [minutes, walk_only, climbing, lift_penalty]

- name: Climb Check
  text: Choose your pace, and roll once for every 10 feet.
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
    agility: &agility {type: integer, default: 14, min: 0, from: sheet.agility + sheet.agility_gear}
    athletic: &athletic
      type: integer
      label: Athletic Skill
      default: 3
      from: sheet.skills["Athletic Skill"].total
    rope: {type: boolean, label: Rope to help, default: no, group: Situation}
    weather: {type: integer, label: Weather and damage, default: 0, min: 0, group: Situation}
    modifier: {type: modifier, default: 0, group: Situation}
    level: {<<: *level_2, group: Level and load}
    load: {type: number, label: Load (lb), default: 40, min: 0, group: Level and load}
    strength: {<<: *strength, group: Level and load}
  requires:
    - test: load <= 12 * strength
      text: A load of no more than 12 lb for each point of Strength
  steps:
    base: {label: Surface difficulty, formula: 'lookup("Climbing Surfaces", surface)[pace]'}
    halved: rope and surface not in ["Rope (no surface)", "Knotted rope"]
    difficulty:
      formula: (floor(base / 2) if halved else base) + weather
      text: |
        **Find the difficulty** in [[Climbing Surfaces]]. A rope halves it, unless the rope is all
        that you climb. Then add any [[Climbing Weather]].
    loss: {label: Loss (%), formula: 'lookup("Loads", ceil(load / strength)).climbing'}
    rolled:
      formula: (3 + floor(level / 8))d6 + floor(agility / 3) + floor(athletic / 3) + modifier
      text: |
        **Make a check** with your Agility and Athletic bonuses.
    total:
      formula: floor(rolled * (100 - loss) / 100)
      text: |
        **Allow for your load.** Cut your total by the share in [[Loads]], rounding down.
    climbs:
      label: You climb
      formula: total > difficulty
      text: |
        **Beat the difficulty** and you rise. Tie, and you hang where you are. Roll lower, and you
        fall.
    falls: {label: You fall, formula: total < difficulty}
  show: [climbs, falls]
  examples:
    - text: |
        Kiyo means to climb a masonry wall safely, which has a difficulty of `= base`. Her grappling
        hook halves that, and the dusk adds `= weather`, making `= difficulty`. She rolls
        `= rolled - agility // 3 - athletic // 3` and adds `= agility // 3 + athletic // 3` for her
        bonuses. She travels light, so all `= total` counts, and she is 10 feet nearer the window.
      given:
        surface: Masonry wall
        pace: Safely
        agility: 20
        athletic: 6
        strength: 12
        load: 15
        rope: yes
        weather: 5
        rolled: 17
      expect: {difficulty: 14, total: 17, climbs: true}

- name: Falling
  aliases: [Falling Damage]
  text: Any drop of 6 feet or more can hurt, and the farther you fall, the harder it is to land well.
  inputs:
    feet: {type: integer, default: 20, min: 0}
    agility: *agility
    athletic: *athletic
    level: {<<: *level_2, group: Level and modifier}
    modifier: {type: modifier, default: 0, group: Level and modifier}
  steps:
    total: (3 + floor(level / 8))d6 + floor(agility / 3) + floor(athletic / 3) + modifier
    saved:
      formula: total > feet
      text: |
        **Try to land well.** Make a check with your Agility and Athletic bonuses. The difficulty is
        the height in feet.
    rolled:
      formula: roll(explode(lookup("Falls", feet).dice))
      text: |
        **Roll the dice** for that height in [[Falls]]. They explode, like all damage dice.
    damage:
      formula: rolled if not saved else floor(rolled / 2) if feet >= 18 else 0
      text: |
        **Take the damage.** If you passed the check, take none from a fall of under 18 feet, and
        half from a longer one, rounding down.
  show: [damage, saved]
  examples:
    - text: |
        The shutter comes away in Kiyo's hand, `= feet` feet above the cobbles. She rolls
        `= total - agility // 3 - athletic // 3`, and her bonuses make it `= total`, so she lands
        well. The fall's dice show `= rolled`, and she limps off with `= damage` damage.
      given: {feet: 20, agility: 20, athletic: 6, total: 21, rolled: [4, 5]}
      expect: {saved: true, damage: 4}

- name: Breaking Things
  text: |
    Every door, chest and chain has a **durability** and hit points of its own, which are listed
    under [[Objects]].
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
    strength: {type: integer, default: 15, min: 0, from: sheet.strength}
    tool: {type: integer, label: Axe or hammer (lb), default: 10, min: 0, hint: Two-handed only}
    level: {<<: *level_2, group: Level and modifier}
    modifier:
      type: modifier
      default: 0
      hint: Such as a Lockpick or a professional bonus
      group: Level and modifier
    quietly: {type: boolean, default: no, group: Working quietly}
    sneaking:
      type: integer
      label: Sneaking Skill
      default: 0
      from: sheet.skills["Sneaking Skill"].points
      group: Working quietly
  steps:
    row: {label: Target, formula: 'lookup("Objects", object)'}
    force:
      formula: (3 + floor(level / 8))d6 + floor(strength / 3)
      text: |
        **Make a Strength check,** adding your bonus to your check dice.
    total:
      formula: (floor(force / 4) + floor(sneaking / 3) if quietly else force + tool) + modifier
      text: |
        **Add your tool.** A two-handed axe or hammer adds its weight in pounds. To work quietly,
        keep only a quarter of your roll, and add your Sneaking bonus instead.
    damage:
      formula: max(0, total - row.durability)
      text: |
        **Take off its durability.** What is left comes off its hit points, and it breaks when they
        are gone.
    broken: {label: Broken at once, formula: damage >= row.hit_points}
  show: [damage, broken]
  examples:
    - text: |
        Sigrun takes a woodcutter's hammer of `= tool` lb to a medium wooden door. She rolls
        `= force - strength // 3`, and adds `= strength // 3` for Strength and `= tool` for the
        hammer, making `= total`. The door's durability is `= row.durability`, so it loses
        `= damage` of its `= row.hit_points` hit points. One more such blow will do it.
      given: {object: Medium wooden door, strength: 19, tool: 10, force: 17}
      expect: {total: 27, damage: 7, broken: false}

- name: Weapon Wear
  text: A wild swing can chip a blade or crack a haft.
  inputs:
    level: *level_2
  steps:
    pool: {label: Check dice, formula: 3 + floor(level / 8)}
    fumble:
      formula: (pool)d6 <= lookup("Fumbles", pool).limit
      text: |
        **Watch your attack dice.** If the dice alone come to the number in [[Fumbles]] or less, you
        fumble.
    loss:
      label: Durability lost
      formula: max(0, d6 - 3) if fumble else 0
      text: |
        **Roll `dice: d6-3`.** The weapon loses that much durability, if any. Then roll the attack
        dice again, since another fumble means another loss.
  show: [fumble, loss]

- name: Gear Damage
  text: What a critical threat costs the piece that it strikes.
  print: none
  inputs:
    damage: {type: integer, default: 14, min: 0}
    damage_type: {type: choice, of: [Piercing, Slashing, Bludgeoning], default: Slashing}
    cloth: {type: boolean, label: Cloth armour, default: no}
  steps:
    hard:
      label: Share if hard
      formula: 1/2 if damage_type == "Bludgeoning" else 1/4 if damage_type == "Slashing" else 0
      text: |
        **Hard gear** loses half the damage of a bludgeoning blow, or a quarter of a slash.
    soft:
      label: Share if cloth
      formula: 0 if damage_type == "Bludgeoning" else 1/4
      text: |
        **Cloth** loses a quarter of the damage of a slash or a thrust.
    loss: {label: Durability lost, formula: floor(damage * (soft if cloth else hard))}

- name: Condition and Repair
  text: The penalty comes off a weapon's damage, or off both the Defense and the DR of armour.
  print: none
  inputs:
    full: {type: integer, label: Full durability, default: 14, min: 1}
    left: {type: integer, label: Durability left, default: 7, min: 0}
    price: {type: number, label: Price (gp), default: 120, min: 0}
  requires:
    - test: left <= full
      text: No more durability left than the item had when new
  steps:
    penalty:
      formula: -2 if left <= full / 4 else -1 if left <= full / 2 else 0
      text: |
        **Find the penalty:** −1 at half its durability, and −2 at a quarter.
    broken: left == 0
    repair:
      label: Repair (gp)
      formula: round(90 * price * (full - left) / full) / 100
      text: |
        **Pay for what is lost.** A whole reforging costs 90% of the price, and less damage costs
        its share of that.
  show: [penalty, broken, repair]

- name: Poison
  aliases: [Poisons]
  text: |
    Poison works through a wound or when swallowed, and goes on working long after the fight is over.
    Each has a **strength**. Save against it when the dose goes in, and again each minute.
  inputs:
    potency: {type: integer, label: Poison's strength, default: 20, min: 1}
    vitality: *vitality
    level: *level_2
    antidote: {type: integer, label: Antidote's strength, default: 0, min: 0, group: Situation}
    repeat: {type: boolean, label: Repeat dose, default: no, group: Situation}
    channeled: {type: boolean, label: Channeled weapon, default: no, group: Situation}
  steps:
    saved:
      formula: (3 + floor(level / 8))d6 + floor(vitality / 3) + level + antidote > potency
      text: |
        **Roll to save.** Make a Vitality check, adding your level and the strength of any antidote.
        You must beat the poison's strength.
    per_minute: {label: Damage per minute, formula: floor(potency / 3)}
    dose: (0 if saved else per_minute) if repeat else (per_minute if saved else potency)
    instant:
      label: Instant damage
      formula: dose * (2 if channeled else 1)
      text: |
        **Take the first shock.** The poison deals its strength in damage at once, or a third of
        that if you saved.
    minutes:
      formula: potency
      text: |
        **Endure the rest.** For as many minutes as its strength, it deals a third of that strength
        each minute, unless you save.
  show: [saved, instant, per_minute, minutes]
  examples:
    - text: |
        Sigrun's ale holds a poison of strength `= potency`. She rolls 11, and with
        `= vitality // 3 + level` for her Vitality and level she falls short. She takes `= instant`
        damage on the spot, where a save would have left her with `= per_minute`. She now faces
        `= per_minute` more each minute for `= minutes` minutes, and badly needs an antidote.
      given: {potency: 20, vitality: 19, saved: false}
      expect: {instant: 20, per_minute: 6, minutes: 20}
