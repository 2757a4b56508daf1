- name: Initiative
  text: |
    Everyone rolls a d6 and adds [[Gloriette]], and the highest total acts first. The DM may skip
    the roll when the situation settles the matter. See [[Ties]].
  inputs:
    gloriette: {type: integer, default: 5, min: 0, from: sheet.gloriette}
    rival: {type: integer, label: Foe's Gloriette, default: 5, min: 0}
  steps:
    total: d6 + gloriette
    rival_total: {label: Foe's total, formula: d6 + rival}
    first: {label: You act first, formula: total > rival_total}
    tied: total == rival_total
  show: [first, tied]

- name: Melee
  text: |
    Each of you names the weapon or shield in use and rolls a d12. The attacker adds [[Attack]] and
    the defender adds [[Parry]]. The blow lands if the attacker's total is higher; see [[Ties]].
  inputs:
    attack: &attack {type: integer, default: 8, from: sheet.attack}
    modifier: &modifier {type: modifier, label: Attack modifier, default: 0}
    parry: {type: integer, label: Foe's Parry, default: 7}
    weapon_damage: &weapon_damage {type: integer, default: 3}
    strength: &strength {type: integer, default: 4, min: 0, from: sheet.strength}
    armor: &armor {type: integer, label: Foe's armor, default: 4, min: 0}
    improved_critical: &improved_critical
      type: integer
      label: Improved Critical
      default: 0
      min: 0
      from: sheet.sleepers["Improved Critical"].level
    both_hands: &both_hands
      {type: boolean, label: Two-hand grip, default: false, hint: For a weapon of either grip}
  from_row:
    weapons: {weapon_damage: row.damage}
  steps:
    die: d12
    guard: {label: Parry total, formula: d12 + parry}
    hit: die + attack + modifier > guard
    threat: &threat
      label: Critical from
      formula: sleeper_tiers(skill="Improved Critical", level=improved_critical).value or 12
    critical: hit and die >= threat
    damage_die: d6!
    blow: max(0, damage_die + weapon_damage + strength + (1 if both_hands else 0) - armor)
    damage: &damage 2 * blow if critical else blow if hit else 0
  show: [hit, critical, damage]
  examples:
    - text: You roll a 12 and beat the parry. Your damage die shows 6 and then 2.
      given:
        {attack: 8, weapon_damage: 3, strength: 4, armor: 4, die: 12, guard: 15, damage_die: 8}
      expect: {critical: true, blow: 11, damage: 22}

- name: Damage
  text: |
    Roll a d6, and each time it shows 6, roll again and add. Add the weapon's damage and your
    [[Strength]], and take off the defense value of the armor at the location struck. A weapon that
    suits either grip deals 1 more in two hands. See [[Working out damage]].
  inputs:
    weapon_damage: *weapon_damage
    strength: *strength
    bonus: {type: modifier, label: Other bonus, default: 0}
    armor: *armor
    both_hands: *both_hands
    critical: {type: boolean, default: false}
  steps:
    die: d6!
    force: die + weapon_damage + strength + bonus + (1 if both_hands else 0)
    blow: max(0, force - armor)
    damage: 2 * blow if critical else blow
  examples:
    - text: The die shows 6, 6 again and then 3. Only now do you add the rest.
      given: {weapon_damage: 3, strength: 4, armor: 4, die: 15}
      expect: {damage: 18}

- name: Missile Attack
  text: |
    Roll a d12 and add [[Attack]]. Any shot or throw needs a total above 15, so an expert may never
    miss unless something gets in the way; see [[Stopping a missile]].

    - **Aiming** gives +2 for each round spent, up to +10; see [[Aims and throws]].
    - **Shooting into a melee** costs 2 for each person in it besides your target. A miss becomes a
      [[Stray Shot]].
    - **A bowstring** snaps on a natural 1.
    - **A throw** takes your [[Throwing]] bonus as a modifier.
  inputs:
    attack: *attack
    modifier: *modifier
    rounds: {type: integer, label: Rounds aimed, default: 0, min: 0}
    people: {type: integer, label: People in melee, default: 1, min: 1, hint: Count the target}
    called: {type: boolean, label: Called shot, default: false}
    bow: {type: boolean, label: Bow or crossbow, default: true}
    weapon_damage: *weapon_damage
    strength: *strength
    armor: *armor
    improved_critical: *improved_critical
  steps:
    base: floor(attack / 2) if called else attack
    aim: min(10, 2 * rounds)
    crowd: -2 * (people - 1)
    die: d12
    hit: die + base + aim + crowd + modifier > 15
    threat: *threat
    critical: hit and die >= threat
    blow: max(0, d6! + weapon_damage + strength - armor)
    damage: *damage
    string_snaps: bow and die == 1
  show: [hit, critical, damage, string_snaps]
  examples:
    - text: Your target is locked in a fight with two others.
      given: {people: 3}
      expect: {crowd: -4}

- name: Stray Shot
  text: |
    When a shot into a melee misses, the DM rolls to see whom it strikes. That can still be the one
    you aimed at. Number everyone, starting with your target; see [[Stopping a missile]].
  inputs:
    people: {type: integer, label: People in melee, default: 3, min: 2}
  steps:
    struck: {label: Person struck, formula: 1d(people)}
    on_target: struck == 1
  show: [struck, on_target]

- name: Attack Bonus
  text: |
    This gathers what you add to the d12. A called shot halves your [[Attack]], and so does the loss
    of your dominant hand. Without the weapon's skill you add no bonus at all. See [[Halves]] and
    [[Attack and weapon skill]].
  inputs:
    attack: *attack
    bonus: {type: integer, label: Other bonuses, default: 0, min: 0}
    penalty: {type: integer, label: Penalties, default: 0, min: 0}
    trained: {type: boolean, label: Has the skill, default: true}
    lost_hand: {type: boolean, label: Hand lost, default: false}
    called: {type: boolean, label: Called shot, default: true}
  steps:
    usable: {label: Usable Attack, formula: floor(attack / 2) if lost_hand else attack}
    base: floor(usable / 2) if called else usable
    total: {label: Added to d12, formula: (base + bonus if trained else 0) - penalty}

- name: Several Foes
  text: |
    Every opponent after the first costs you 5, on your roll against each of them. The DM chooses
    whether you roll once for all or once for each. See [[Outnumbered]].
  inputs:
    foes: {type: integer, default: 2, min: 1}
    level: {type: integer, label: Attack or Parry, default: 8, from: sheet.attack}
  steps:
    modifier: -5 * (foes - 1)
    total: d12 + level + modifier
  show: [modifier, total]
  examples:
    - text: Four bandits close in on you.
      given: {foes: 4}
      expect: {modifier: -15}

- name: Fighting Mounted
  text: |
    There is little room to dodge or maneuver in the saddle, so your level in [[Mounted Combat]]
    caps both your [[Attack]] and your [[Parry]]. See [[The mounted cap]].
  inputs:
    attack: *attack
    parry: {type: integer, default: 7, from: sheet.parry}
    level:
      type: integer
      label: Mounted Combat
      default: 10
      min: 0
      from: sheet.sleepers["Mounted Combat"].level
  steps:
    bonus: sleeper_tiers(skill="Mounted Combat", level=level).value
    mounted_attack: {label: Mounted Attack, formula: "min(attack, level) + bonus"}
    mounted_parry: {label: Mounted Parry, formula: "min(parry, level)"}
  show: [mounted_attack, mounted_parry]

- name: Learning in Battle
  text: |
    A natural 11 in a real fight raises whatever you rolled for by 1, for good. Attacks on trees,
    animals and practice targets do not count. See [[What an 11 raises]].
  inputs:
    level: {type: integer, default: 8, min: 0, from: sheet.attack}
  steps:
    die: d12
    new_level: level + 1 if die == 11 else level
  examples:
    - text: After your [[Split at 20]], your main hand rolls an 11. Your off hand stays at 5.
      given: {level: 10, die: 11}
      expect: {new_level: 11}

- name: Split at 20
  aliases: [Multiple Attacks]
  text: |
    When your [[Attack]] or [[Parry]] reaches 20, you gain a second attack or parry each round, and
    the number divides for good. Your dominant hand keeps half and your off hand gets a quarter; see
    [[The off hand]]. From then on each hand improves separately in the usual ways, so the off hand
    may one day be the better.
  inputs:
    level: {type: integer, label: Attack or Parry, default: 20, min: 20}
  steps:
    main_hand: floor(level / 2)
    off_hand: floor(level / 4)
  show: [main_hand, off_hand]
  examples:
    - text: Your Attack has just reached the split.
      given: {level: 20}
      expect: {main_hand: 10, off_hand: 5}
