- name: Melee Attack
  text: |
    The score that you add to an attack roll hand to hand. The weapon's Melee Skill figure counts as
    skill points; see [[Weapon figures]]. Every attack of yours in a round is 4 worse than the one
    before.
  inputs:
    weapon: &weapon {type: link, to: weapon, default: Long Sword, from: sheet.in_hand}
    agility: &agility {type: integer, default: 14, min: 0, from: sheet.agility + sheet.agility_gear}
    skill:
      type: integer
      label: Melee Attack Skill
      default: 3
      from: sheet.skills["Melee Attack Skill"].points
    points: &points
      type: integer
      label: Weapon Skill points
      default: 3
      min: 0
      hint: In this weapon's type
      from: sheet.weapon_points[weapon.type].points
    nth: &nth {type: integer, label: Attack number, default: 1, min: 1, max: 20}
    modifier: &modifier {type: modifier, default: 0}
  steps:
    skill_bonus: floor((skill + (weapon.melee or 0)) / 3)
    unskilled:
      label: Unskilled penalty
      formula: 0 if proficiency(weapon=weapon, points=points).proficient else 2
    attack:
      label: Melee Attack
      formula: floor(agility / 3) + skill_bonus - unskilled - 4 * (nth - 1) + modifier
  show: [attack]
  examples:
    - text: A master whose first blow is at +12 has nothing left for the fourth.
      given: {agility: 18, skill: 17, points: 30, nth: 4}
      expect: {attack: 0}

- name: Ranged Attack
  text: |
    The score for throwing or shooting. Use [[Thrown Attack Skill]] for a weapon that leaves your
    hand, and [[Ranged Attack Skill]] for one that fires a missile. Put the penalty for distance in
    the modifier.
  inputs:
    weapon: &weapon_2 {type: link, to: weapon, default: Short Bow}
    perception: &perception
      type: integer
      default: 13
      min: 0
      from: sheet.perception + sheet.perception_gear
    skill:
      type: integer
      label: Ranged or Thrown Skill
      default: 3
      from: >-
        sheet.skills["Ranged Attack Skill"].points if weapon.reload else
        sheet.skills["Thrown Attack Skill"].points
    points: *points
    nth: *nth
    modifier: *modifier
  steps:
    figure:
      label: Weapon's figure
      formula: weapon.ranged if weapon.reload else weapon.thrown or 0
    skill_bonus: floor((skill + figure) / 3)
    unskilled:
      label: Unskilled penalty
      formula: 0 if proficiency(weapon=weapon, points=points).proficient else 2
    attack:
      label: Ranged Attack
      formula: floor(perception / 3) + skill_bonus - unskilled - 4 * (nth - 1) + modifier
  show: [attack]

- name: Parry Total
  text: |
    Your weapon, shield and armour each add their Parry Skill figure to your points. A Medium or
    Large shield wipes out a weapon's penalty. A second weapon gives half its figure, rounded up,
    and never a penalty.
  inputs:
    points:
      type: integer
      label: Parrying Skill
      default: 3
      from: sheet.skills["Parrying Skill"].points
    weapon: {type: link, to: weapon, default: Long Sword, from: sheet.in_hand}
    off_hand: {type: link, to: weapon, label: Off-hand weapon, optional: true, from: sheet.off_hand}
    shield: &shield {type: link, to: shield, optional: true, from: sheet.shield}
    armour: &armour {type: link, to: armour, default: Leather Armour, from: sheet.armour}
    two_weapons:
      type: boolean
      label: Improved 2 Weapon Fighting
      default: no
      from: entry("Improved 2 Weapon Fighting") in sheet.feats
    shield_fighting:
      type: boolean
      label: Improved Shield Fighting
      default: no
      from: entry("Improved Shield Fighting") in sheet.feats
  steps:
    covered: {label: Big shield, formula: 'shield.size in ["Medium", "Large"] if shield else false'}
    blade: {label: From weapon, formula: "max(0, weapon.parry) if covered else weapon.parry"}
    second:
      label: From off hand
      formula: ceil(max(0, off_hand.parry or 0) / (1 if two_weapons else 2))
    feats:
      label: From feats
      formula: (3 if off_hand and two_weapons else 0) + (5 if shield and shield_fighting else 0)
    total: points + blade + second + (shield.parry or 0) + (armour.parry or 0) + feats
  show: [total]

- name: Guard Bonus
  text: |
    Dodging or Parrying gives its full bonus against the first attack on you in a round. Every 5
    points stretch it to one more attack, and each time the bonus is halved, rounding up.
  inputs:
    skill: &skill
      type: integer
      label: Dodge or Parry total
      default: 15
      from: sheet.skills["Parrying Skill"].total
    nth: *nth
  steps:
    covers: {label: Attacks covered, formula: "1 + floor(max(0, skill) / 5)"}
    bonus: ceil(floor(skill / 3) / 2 ** (nth - 1)) if nth <= covers else 0
  show: [bonus, covers]
  examples:
    - text: Parrying 15 is worth 5 against the first blow. Then comes the second.
      given: {skill: 15, nth: 2}
      expect: {bonus: 3, covers: 4}
    - text: The third.
      given: {skill: 15, nth: 3}
      expect: {bonus: 2}
    - text: The fourth is the last that it covers.
      given: {skill: 15, nth: 4}
      expect: {bonus: 1}

- name: Defense
  aliases: [Defence]
  text: |
    The number that an attack on you must beat. The stat is Agility for a Dodge, Strength for a
    Parry, and Perception for either against a missile. If you can do neither, set the stat and the
    skill to 0. See [[Adding up Defense]].
  inputs:
    level: &level {type: integer, default: 1, min: 1, max: 41, from: sheet.level}
    stat: {type: integer, default: 14, min: 0, from: sheet.agility + sheet.agility_gear}
    skill:
      type: integer
      label: Dodge or Parry total
      default: 3
      from: sheet.skills["Dodging Skill"].total
    armour: *armour
    shield: *shield
    helmet: {type: link, to: helmet, optional: true, from: sheet.helmet}
    bludgeoning: {type: boolean, label: Bludgeoning blow, default: no}
    nth: *nth
    expert: &expert
      type: boolean
      label: Melee Expert
      default: no
      from: entry("Melee Expert") in sheet.feats
    modifier: {type: modifier, default: 0, from: sheet.base_defense - 5 - sheet.level // 3}
  steps:
    base: {label: Base Defense, formula: 5 + floor(level / 3)}
    suit: max(1, armour.defense - 2) if bludgeoning and armour.defense > 0 else armour.defense
    gear: suit + (shield.defense or 0) + (helmet.defense or 0)
    guard: floor(stat / 3) + guard_bonus(skill=skill, nth=nth).bonus
    pressure: (2 if expert else 4) * (nth - 1)
    defense: base + gear + guard - pressure + modifier
  show: [defense]
  examples:
    - text: The fourth attack of a round finds you hard pressed.
      given: {nth: 4}
      expect: {base: 5, pressure: 12}
    - text: A [[Melee Expert]] suffers half as much.
      given: {nth: 4, expert: yes}
      expect: {pressure: 6}

- name: Defense Through a Round
  text: |
    Start from the Dodge or Parry on your sheet, and see what is left of it as the blows keep
    coming.
  inputs:
    first: {type: integer, label: First Defense, default: 18, from: sheet.parry}
    skill: *skill
    expert: *expert
  steps:
    rest: {label: Without skill, formula: first - floor(skill / 3)}
    drop: 2 if expert else 4
    second: rest + guard_bonus(skill=skill, nth=2).bonus - drop
    third: rest + guard_bonus(skill=skill, nth=3).bonus - 2 * drop
    fourth: rest + guard_bonus(skill=skill, nth=4).bonus - 3 * drop
    fifth: rest + guard_bonus(skill=skill, nth=5).bonus - 4 * drop
  show: [second, third, fourth, fifth]

- name: Attack
  text: |
    Roll your check dice and add your attack score. You hit by beating the target's [[Defense]]. A
    hit that is high enough threatens a critical, and a second roll, without situational modifiers,
    has to hit as well; see [[combat#Critical Attacks]].
  inputs:
    level: *level
    attack: {type: modifier, label: Attack score, default: 6}
    defense: {type: integer, default: 14}
    situational: {type: modifier, default: 0, hint: "Flanking, height, feats and the like"}
    threat_range: {type: integer, default: 0, min: 0}
    critical_defense: {type: integer, label: Critical Defense, default: 0, min: 0}
  steps:
    pool: {label: Check dice, formula: 3 + floor(level / 8)}
    total: (pool)d6 + attack + situational
    hit: total > defense
    threat_at: defense + 10 - threat_range + critical_defense
    threat: hit and total >= threat_at
    critical: threat and (pool)d6 + attack > defense
  show: [hit, threat, critical]
  examples:
    - text: You swing a plain sword at a foe in fair armour.
      given: {defense: 15}
      expect: {threat_at: 25}
    - text: A wider threat range brings the mark closer.
      given: {defense: 15, threat_range: 4}
      expect: {threat_at: 21}

- name: Damage Bonus
  text: |
    Which stat adds to your damage depends on how you strike. This takes the better stat for a
    piercing blow; see [[Stats and damage]].
  inputs:
    weapon: *weapon
    use: &use
      type: choice
      of: [Melee, Thrown, Ranged]
      default: Melee
      from: '"Ranged" if sheet.in_hand.reload else "Melee"'
    damage_type: &damage_type
      type: choice
      of: [Piercing, Slashing, Bludgeoning]
      default: Slashing
      from: >-
        "Piercing" if sheet.in_hand.piercing != none else
        "Slashing" if sheet.in_hand.slashing != none else "Bludgeoning"
    strength: &strength {type: integer, default: 15, min: 0, from: sheet.strength}
    agility: *agility
    perception: *perception
  steps:
    arm:
      label: Melee stat
      formula: max(strength, agility) if damage_type == "Piercing" else strength
    grip: {label: Two hands, formula: floor(floor(strength / 3) / 2) if weapon.hands == 2 else 0}
    melee:
      label: In melee
      formula: floor(strength / 6) if weapon == "Unarmed" else floor(arm / 3) + grip
    missile:
      label: At range
      formula: floor(agility / 3) if use == "Thrown" else floor(perception / 3)
    bonus: melee if use == "Melee" else missile
  show: [bonus]
  examples:
    - text: A [[Long Sword]] adds a third of your Strength to its die.
      given: {weapon: Long Sword, strength: 15}
      expect: {bonus: 5}

- name: Damage
  text: |
    Roll the weapon's dice. Any die that shows its top face is rolled again and added, as often as
    it keeps doing so. Add your bonus, multiply if the hit was critical, and last take off the
    target's damage reduction (DR) for that type of damage. See [[Exploding dice]] and
    [[Order of damage]].
  inputs:
    weapon_dice: {type: dice, default: 1d12}
    bonus: {type: modifier, default: 5}
    multiplier: {type: integer, label: Multiplier, default: 1, min: 1}
    reduction: {type: integer, label: DR, default: 1, min: 0}
  steps:
    rolled: roll(explode(weapon_dice))
    damage: max(0, (rolled + bonus) * multiplier - reduction)
  show: [damage]

- name: Whole Attack
  text: |
    One attack from start to finish, with a chosen weapon against chosen armour. For the target,
    give the stat and the skill total that go with their guard, as in [[Defense]]. Flanking,
    distance and feats that help you hit go in the situational modifier, and cover in the foe's
    extra Defense.
  inputs:
    weapon: *weapon
    use: *use
    damage_type: *damage_type
    level: *level
    strength: *strength
    agility: *agility
    perception: *perception
    skill:
      type: integer
      label: Attack skill
      default: 3
      from: >-
        sheet.skills["Melee Attack Skill"].points if use == "Melee" else
        sheet.skills["Thrown Attack Skill"].points if use == "Thrown" else
        sheet.skills["Ranged Attack Skill"].points
    points: *points
    situational: {type: modifier, default: 0}
    extra: {type: modifier, label: Extra damage, default: 0}
    wider: {type: integer, label: Extra threat range, default: 0, min: 0}
    armour: {type: link, to: armour, label: Foe's armour, default: Leather Armour}
    shield: {type: link, to: shield, label: Foe's shield, optional: true}
    helmet: {type: link, to: helmet, label: Foe's helmet, optional: true}
    guard: {type: choice, of: [Dodge, Parry, Neither], label: Foe's guard, default: Dodge}
    foe_level: &foe_level {type: integer, label: Foe's level, default: 1, min: 1, max: 41}
    foe_stat:
      type: integer
      label: Foe's stat
      default: 13
      min: 0
      hint: Agility to Dodge, Strength to Parry, Perception against missiles
    foe_skill: {type: integer, label: Foe's skill, default: 3, hint: Dodging or Parrying with gear}
    foe_modifier: {type: modifier, label: Foe's extra Defense, default: 0}
    foe_dr: {type: integer, label: Foe's extra DR, default: 0, min: 0}
    foe_hp: {type: integer, label: Foe's max HP, default: 18, min: 1}
    nth: {type: integer, label: Attacks on foe so far, default: 0, min: 0, max: 19}
  from_row:
    weapons:
      weapon: row.weapon
      use: row.use
      damage_type: row.damage_type
      points: row.counted
      skill: >-
        3 * row.ranks + (
        sheet.skills["Melee Attack Skill"].points + 3 * row.silvered if row.use == "Melee" else
        sheet.skills["Thrown Attack Skill"].points if row.use == "Thrown" else
        sheet.skills["Ranged Attack Skill"].points)
      extra: 2 * row.ranks
      wider: row.ranks
  requires:
    - test: weapon[damage_type] != none
      text: A damage type that the weapon deals
    - test: weapon[use] != none and (use == "Ranged" or not weapon.reload)
      text: a use that the weapon allows
    - test: armour.class != "Add-on"
      text: a whole suit of armour
    - test: >-
        use == "Melee" or weapon.type == "Crossbow" or (points > 0 and points + weapon.skill > 0)
      text: proficiency for a throw, or for a shot from anything but a crossbow
    - test: use != "Ranged" or guard != "Parry" or shield != none
      text: a shield if the foe is to Parry a shot
  steps:
    score:
      label: Attack score
      formula: >-
        melee_attack(weapon=weapon, agility=agility, skill=skill, points=points).attack if use ==
        "Melee" else ranged_attack(weapon=weapon, perception=perception, skill=skill,
        points=points).attack
    blunt: damage_type == "Bludgeoning"
    vs_dodge: {label: Against a Dodge, formula: (weapon.vs_dodge or 0) - (2 if blunt else 0)}
    edge: >-
      0 if use != "Melee" or guard == "Neither" else vs_dodge if guard == "Dodge" else
      weapon.vs_parry or 0
    guarded: guard != "Neither" and weapon != "Arquebus"
    crushes: >-
      blunt and not (weapon in [entry("Club"), entry("Spiked Club")] and armour.make in ["Mail",
      "Plate"])
    screen: {label: Missile screen, formula: 0 if use == "Melee" else shield.missile_defense or 0}
    target:
      label: Foe's Defense
      formula: >-
        defense(level=foe_level, stat=foe_stat * guarded, skill=foe_skill * guarded, armour=armour,
        shield=shield, helmet=helmet, bludgeoning=crushes, nth=nth + 1,
        modifier=foe_modifier).defense + screen
    threat_range: >-
      (weapon.threat or 0) + max(0, floor(proficiency(weapon=weapon, points=points).skill / 12))
      + wider
    resilience:
      label: Critical Defense
      formula: (helmet.critical_defense or 0) + max(0, floor(foe_skill * guarded / 12))
    swing: >-
      attack(level=level, attack=score + edge, defense=target, situational=situational,
      threat_range=threat_range, critical_defense=resilience)
    hit: swing.hit
    threat: swing.threat and weapon.multiplier != none
    critical: swing.critical and threat
    bonus: >-
      damage_bonus(weapon=weapon, use=use, damage_type=damage_type, strength=strength,
      agility=agility, perception=perception).bonus + extra
    damage: >-
      damage(weapon_dice=weapon[damage_type], bonus=bonus, multiplier=weapon.multiplier if critical
      else 1, reduction=armour[damage_type] + foe_dr).damage if hit else 0
    shock: stun_check(damage=damage, max_hp=foe_hp, level=foe_level, bonus=helmet.stun or 0)
    stunned: shock.stunned
    knocked_down: shock.knocked_down
  show: [hit, threat, critical, damage, stunned, knocked_down]

- name: Grapple Check
  text: |
    Both fighters add their Strength and Grappling bonuses to their check dice. Put feats, heavy
    armour and full hands in the modifiers.
  inputs:
    level: *level
    strength: *strength
    skill:
      type: integer
      label: Grappling Skill
      default: 3
      from: sheet.skills["Grappling Skill"].points
    modifier: {type: modifier, default: 0, from: sheet.grapple_gear}
    prone: {type: boolean, label: Foe is on the ground, default: no}
    helpers:
      type: integer
      label: Helpers' share
      default: 0
      min: 0
      hint: A third of each helper's total
    foe_level: *foe_level
    foe_strength: {type: integer, label: Foe's Strength, default: 13, min: 0}
    foe_skill: {type: integer, label: Foe's Grappling, default: 0}
    foe_modifier: {type: modifier, label: Foe's modifier, default: 0}
  steps:
    bonus:
      label: Your bonus
      formula: floor(strength / 3) + floor(skill / 3) * (2 if prone else 1) + modifier + helpers
    foe_bonus:
      label: Foe's bonus
      formula: floor(foe_strength / 3) + floor(foe_skill / 3) + foe_modifier
    margin: (3 + floor(level / 8))d6 + bonus - ((3 + floor(foe_level / 8))d6 + foe_bonus)
    wins: {label: You win, formula: margin > 0}
    loses: {label: Foe wins, formula: margin < 0}
  show: [wins, loses]

- name: Hold Damage
  text: What one of the [[Holds]] deals in a turn. Armour takes nothing off.
  inputs:
    hold:
      type: choice
      of:
        [Bear Hug, Slam, Guillotine Choke, Neck Crank, Omoplata, Triangle Choke, Arm Bar, Knee Bar,
         Ankle Lock, Rear Naked Choke]
      default: Arm Bar
    strength: *strength
  steps:
    row: {label: Move, formula: 'lookup("Holds", hold)'}
    damage: roll(explode(row.dice)) + floor(floor(strength / 3) * row.share)
    non_lethal: {label: Non-lethal as well, formula: damage if row.choke else 0}
  show: [damage, non_lethal]

- name: Throwing Range
  text: |
    You can aim a throw 15 feet, and 5 feet more at Thrown Attack Skill 6, 10, 14 and so on. See
    [[Range bands]].
  inputs:
    skill:
      type: integer
      label: Thrown Attack Skill
      default: 3
      from: sheet.skills["Thrown Attack Skill"].points
    feet: {type: integer, default: 10, min: 0}
  steps:
    limit: {label: Limit (ft), formula: "15 + 5 * max(0, floor((skill - 2) / 4))"}
    penalty: none if feet > limit else -3 if feet == limit else -2 if feet > limit / 2 else -1
  show: [limit, penalty]
  examples:
    - text: A practised thrower aims as far as they can.
      given: {skill: 10, feet: 25}
      expect: {limit: 25, penalty: -3}

- name: Shooting Penalty
  text: |
    Find the first of the weapon's ranges that reaches the target, and add the penalties for both
    parties' speed.
  inputs:
    weapon: *weapon_2
    feet: {type: integer, default: 60, min: 0}
    long_shot:
      type: boolean
      label: Long Shot
      default: no
      from: entry("Long Shot") in sheet.feats
    speed: {type: integer, label: Your speed (ft), default: 0, min: 0}
    foe_speed: {type: integer, label: Foe's speed (ft), default: 0, min: 0}
  requires:
    - test: weapon.reload != none and feet <= weapon.range.extreme
      text: A ranged weapon, and a target within its extreme range
  steps:
    bands: {label: Weapon, formula: weapon.range}
    band: >-
      "Point blank" if feet <= 10 else "Short" if feet <= bands.short else "Medium" if feet <=
      bands.medium else "Long" if feet <= bands.long else "Extreme"
    row: lookup("Shooting Ranges", band)
    motion: lookup("Speed Penalties", speed).penalty + lookup("Speed Penalties", foe_speed).penalty
    penalty: (row.long_shot if long_shot else row.penalty) + motion
  show: [penalty]

- name: Staying in the Saddle
  text: |
    When a single blow deals you more damage than you have points of Mounted Skill,
    [[Roll Under|roll under]] your Agility or fall. The excess is your penalty, and your Mounted
    bonus helps.
  inputs:
    damage: {type: integer, default: 13, min: 0}
    mounted: &mounted
      type: integer
      label: Mounted Skill
      default: 6
      min: 0
      from: sheet.skills["Mounted Skill"].points
    agility: *agility
    harness: &harness {type: boolean, label: Barding harness, default: no}
  steps:
    dice: 3d6
    result: dice + (damage - mounted) - floor(mounted / 3) - (6 if harness else 0)
    stays: {label: You stay on, formula: damage <= mounted or result < agility}
  show: [stays]
  examples:
    - text: A rider takes a [[Halberd]] in the side, and keeps their seat.
      given: {damage: 13, mounted: 11, agility: 14, dice: 10}
      expect: {result: 9, stays: true}

- name: Riding a Hurt Horse
  text: |
    One blow that takes over a fifth of a mount's hit points, or over a third if it is trained for
    war, may make it throw you.
  inputs:
    damage: {type: integer, default: 20, min: 0}
    horse_hp: {type: integer, label: Horse's HP, default: 55, min: 1}
    horse_strength: {type: integer, label: Horse's Strength, default: 28, min: 0}
    war_trained: {type: boolean, label: War-trained, default: yes}
    level: *level
    agility: *agility
    mounted: *mounted
    harness: *harness
    modifier: *modifier
  steps:
    rears: damage > horse_hp / (3 if war_trained else 5)
    difficulty: floor(damage / 2) + floor(horse_strength / 3)
    total: >-
      (3 + floor(level / 8))d6 + floor(agility / 3) + floor(mounted / 3) + 6 * harness + modifier
    stays: {label: You stay on, formula: not rears or total > difficulty}
  show: [stays]
