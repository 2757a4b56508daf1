- name: Initiative
  text: |
    Everyone rolls `dice: d6` and adds [[Gloriette]], and the highest total acts first. The DM
    breaks a tie, and may skip the roll when the situation settles the matter.
  print: [text]
  inputs:
    gloriette: {type: integer, default: 5, min: 0, from: sheet.gloriette}
    rival: {type: integer, label: Foe's Gloriette, default: 5, min: 0}
  from_row:
    gloriette: {}
  steps:
    total: d6 + gloriette
    rival_total: {label: Foe's total, formula: d6 + rival}
    first: {label: You act first, formula: total > rival_total}
    tied: total == rival_total
  show: [first, tied]

- name: Melee
  text: |
    Each of you names the weapon or shield in use, and you roll together.
  inputs:
    attack: &attack {type: integer, default: 8, from: sheet.attack}
    modifier: &modifier
      {type: modifier, label: Attack modifier, default: 0, group: Situation,
       from: sheet.armor_penalty or 0}
    parry: {type: integer, label: Foe's Parry, default: 7}
    weapon_damage: &weapon_damage {type: integer, default: 3}
    strength: &strength {type: integer, default: 4, min: 0, from: sheet.strength}
    armor: &armor {type: integer, label: Foe's armor, default: 4, min: 0}
    improved_critical: &improved_critical
      type: integer
      label: Improved Critical
      default: 0
      min: 0
      group: Situation
      from: sheet.sleepers["Improved Critical"].level
    both_hands: &both_hands
      {type: boolean, label: Two-hand grip, default: false, hint: For a weapon of either grip,
       group: Situation}
  from_row:
    weapons:
      if: row.skill != "Bow" and row.skill != "Sling"
      weapon_damage: row.damage
  steps:
    die: {label: Attack die, formula: d12}
    total: {label: Attack total, formula: die + attack + modifier}
    guard:
      label: Parry total
      formula: d12 + parry
      text: |
        **The defender rolls** `dice: d12` and adds [[Parry]], to dodge the blow or turn it with
        a weapon or shield.
    hit:
      formula: total > guard
      text: |
        **The attacker rolls** `dice: d12` and adds [[Attack]] and any modifiers. The blow lands if
        that is higher. A tie is parried.
    threat: &threat
      label: Critical from
      formula: sleeper_tiers(skill="Improved Critical", level=improved_critical).value or 12
    critical:
      formula: hit and die >= threat
      text: |
        **Look at the attacker's die.** A blow that lands with a natural 12 is a critical hit, and
        [[Improved Critical]] adds lower faces. A natural eleven is a
        [[Learning in Battle|lesson]], hit or miss.
    damage_die: d6!
    blow:
      label: After armor
      formula: max(0, damage_die + weapon_damage + strength + (1 if both_hands else 0) - armor)
    damage: &damage
      formula: 2 * blow if critical else blow if hit else 0
      text: |
        **On a hit,** roll on the [[Hit Chart]] to see which part of the body it finds, and then roll
        [[Damage]] against the armor there.
  show: [hit, critical, damage]
  examples:
    - text: |
        *Tamsin, with Attack `= attack`, cuts at a goblin whose Parry is `= parry`.*

        The goblin rolls `= guard - parry`, for `= guard`. Tamsin rolls `= die`, for
        `= total`: a critical hit. The d20 finds its chest, and her damage die shows `= damage_die`. With
        `= weapon_damage` for her sword and Strength `= strength`, less `= armor` for the goblin's
        mail, that is `= blow`, doubled to `= damage`.
      given: {attack: 8, weapon_damage: 3, strength: 4, armor: 4, die: 12, guard: 15, damage_die: [6, 2]}
      expect: {critical: true, blow: 11, damage: 22}

- name: Damage
  text: |
    Blows, shots and throws all deal damage in the same way.
  inputs:
    weapon_damage: *weapon_damage
    strength: *strength
    bonus: {type: modifier, label: Other bonus, default: 0}
    armor: *armor
    both_hands: *both_hands
    critical: {type: boolean, default: false}
  steps:
    die:
      label: Damage die
      formula: d6!
      text: |
        **Roll a six-sided die.** Each time it shows 6, roll it again and add.
    force:
      label: Before armor
      formula: die + weapon_damage + strength + bonus + (1 if both_hands else 0)
      text: |
        **Add the weapon's damage,** your [[Strength]] and any other bonus. A weapon that suits
        either grip deals 1 more in two hands.
    blow:
      formula: max(0, force - armor)
      text: |
        **Take off the defense value** of the armor at the location struck, down to 0.
    damage:
      formula: 2 * blow if critical else blow
      text: |
        **On a critical hit,** double what is left.
  examples:
    - text: |
        Tamsin's die keeps coming up six: `= die`. Only now does she add her sword's
        `= weapon_damage` and her Strength of `= strength`, for `= force`. Armor of `= armor` leaves
        `= damage` damage.
      given: {weapon_damage: 3, strength: 4, armor: 4, die: [6, 6, 3]}
      expect: {damage: 18}

- name: Missile Attack
  text: |
    Every shot or throw needs the same total, so an expert may never miss.
  inputs:
    attack: *attack
    modifier: *modifier
    rounds: {type: integer, label: Rounds aimed, default: 0, min: 0}
    people: {type: integer, label: People in melee, default: 1, min: 1, hint: Count the target}
    called: {type: boolean, label: Called shot, default: false, group: Situation}
    bow: {type: boolean, label: Bow or crossbow, default: true, group: Situation}
    weapon_damage: *weapon_damage
    strength: *strength
    armor: *armor
    improved_critical: *improved_critical
  from_row:
    weapons:
      if: row.skill == "Bow" or row.skill == "Sling" or row.weapon.thrown
      weapon_damage: row.damage
      bow: row.skill == "Bow"
      people: 1
      modifier: >-
        (sheet.armor_penalty or 0) + (0 if row.skill == "Bow" or row.skill == "Sling"
        else sheet.sleepers["Throwing"].value or 0)
  steps:
    base: floor(attack / 2) if called else attack
    aim:
      formula: min(10, 2 * rounds)
      text: |
        **Take aim,** if you have time. Each round spent gives +2, up to +10.
    crowd:
      formula: -2 * (people - 1)
      text: |
        **Count the crowd.** Shooting into a melee costs 2 for each person in it besides your
        target.
    die: d12
    total: {label: Attack total, formula: die + base + aim + crowd + modifier}
    hit:
      formula: total > 15
      text: |
        **Roll** `dice: d12`. Add [[Attack]], those modifiers, and for a throw your [[Throwing]]
        bonus. You hit if the total is above 15.
    threat: *threat
    critical:
      formula: hit and die >= threat
      text: |
        **Look at the die.** A natural 12 that hits is critical, just as in melee.
    blow: max(0, d6! + weapon_damage + strength - armor)
    damage: *damage
    string_snaps:
      formula: bow and die == 1
      text: |
        **A bowstring snaps** on a natural 1.
  show: [hit, critical, damage, string_snaps]
  examples:
    - text: |
        *Tamsin's target is locked in a fight with two others, which gives `= crowd`.*

        She aims for `= rounds` rounds to gain `= aim`, and rolls `= die`. With her Attack of
        `= attack` that comes to `= total`, and the arrow goes home.
      given: {attack: 8, people: 3, rounds: 3, die: 7}
      expect: {crowd: -4, hit: true}

- name: Stray Shot
  text: |
    When a shot into a melee misses, the DM numbers everyone in it and rolls to see whom it strikes.
    That can still be the one you aimed at.
  print: [text]
  inputs:
    people: {type: integer, label: People in melee, default: 3, min: 2}
  steps:
    struck: {label: Person struck, formula: 1d(people)}
    on_target: struck == 1
  show: [struck, on_target]

- name: Attack Bonus
  text: |
    This gathers what you add to the d12. A called shot halves your [[Attack]], and so does the loss
    of your dominant hand. Without the weapon's skill you add no bonus at all.
  print: none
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
    whether you roll once for all or once for each.
  print: [text, examples]
  inputs:
    foes: {type: integer, default: 2, min: 1}
    level: {type: integer, label: Attack or Parry, default: 8, from: sheet.attack}
  steps:
    modifier: -5 * (foes - 1)
    total: d12 + level + modifier
  show: [modifier, total]
  examples:
    - text: Four bandits close in on Tamsin. Each of her rolls against them takes `= modifier`.
      given: {foes: 4}
      expect: {modifier: -15}

- name: Fighting Mounted
  text: |
    There is little room to dodge or maneuver in the saddle, so your level in [[Mounted Combat]]
    caps both your [[Attack]] and your [[Parry]]. Any bonus from that skill goes on top.
  print: [text]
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
    animals and practice targets do not count.
  print: [text]
  inputs:
    level: {type: integer, default: 8, min: 0, from: sheet.attack}
  steps:
    die: d12
    new_level: level + 1 if die == 11 else level
  examples:
    - text: Tamsin's main hand rolls `= die`, so its Attack goes from `= level` to `= new_level`.
      given: {level: 10, die: 11}
      expect: {new_level: 11}

- name: Split at 20
  aliases: [Multiple Attacks]
  text: |
    When your [[Attack]] or [[Parry]] reaches 20, you gain a second attack or parry each round, and
    the number divides for good. Your dominant hand keeps half and your off hand gets a quarter. From then on each hand improves separately in the usual ways, so the off hand
    may one day be the better.
  print: [text, examples]
  inputs:
    level: {type: integer, label: Attack or Parry, default: 20, min: 20}
  steps:
    main_hand: floor(level / 2)
    off_hand: floor(level / 4)
  show: [main_hand, off_hand]
  examples:
    - text: |
        Tamsin's Attack reaches `= level`. She now strikes twice a round, at `= main_hand` with her
        right hand and `= off_hand` with her left.
      given: {level: 20}
      expect: {main_hand: 10, off_hand: 5}
