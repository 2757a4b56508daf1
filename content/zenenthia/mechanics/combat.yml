- name: Melee Attack
  text: |
    This is your **attack score** hand to hand. Work it out once for each weapon, and keep it on
    your sheet.
  print: [text, steps]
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
    nth: {type: integer, label: Attack number, default: 1, min: 1, max: 20, group: Situation}
    modifier: {type: modifier, default: 0, group: Situation}
  steps:
    skill_bonus:
      formula: floor((skill + (weapon.melee or 0)) / 3)
      text: |
        **Find your skill bonus.** Add the weapon's Melee Skill to your Melee Attack Skill, and take a
        third.
    unskilled:
      label: Unskilled penalty
      formula: 0 if proficiency(weapon=weapon, points=points).proficient else 2
    attack:
      label: Melee Attack
      formula: floor(agility / 3) + skill_bonus - unskilled - 4 * (nth - 1) + modifier
      text: |
        **Add your Agility bonus.** Take off 2 if you are not proficient, and 4 for each earlier
        attack this round.
  show: [attack]
  examples:
    - text: |
        Aldith has `= skill` points of Melee Attack Skill, and her [[Long Sword]] adds
        `= weapon.melee`, for a bonus of `= skill_bonus`. Her Agility of `= agility` is worth
        `= agility // 3` more, so her attack score is `= attack`.
      given: {weapon: Long Sword, agility: 13, skill: 5, points: 5}
      expect: {skill_bonus: 2, attack: 6}
    - given: {agility: 18, skill: 17, points: 30, nth: 4}
      expect: {attack: 0}

- name: Ranged Attack
  text: |
    This is your attack score for a throw or a shot. Use [[Thrown Attack Skill]] for a weapon that
    leaves your hand, and [[Ranged Attack Skill]] for one that looses a missile.
  inputs:
    weapon: {type: link, to: weapon, default: Short Bow}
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
    nth: {type: integer, label: Attack number, default: 1, min: 1, max: 20, group: Situation}
    modifier: {type: modifier, default: 0, hint: Such as the penalty for distance, group: Situation}
  steps:
    figure:
      label: Weapon's figure
      formula: weapon.ranged if weapon.reload else weapon.thrown or 0
    skill_bonus:
      formula: floor((skill + figure) / 3)
      text: |
        **Find your skill bonus.** Add the weapon's Thrown or Ranged Skill figure to your points in
        that skill, and take a third.
    unskilled:
      label: Unskilled penalty
      formula: 0 if proficiency(weapon=weapon, points=points).proficient else 2
    attack:
      label: Ranged Attack
      formula: floor(perception / 3) + skill_bonus - unskilled - 4 * (nth - 1) + modifier
      text: |
        **Add your Perception bonus,** and apply the penalty for distance. Take off 2 if you are not
        proficient, and 4 for each attack that you have already made this round.
  show: [attack]
  examples:
    - text: |
        Corin draws his [[Composite Short Bow]] on a sentry at short range. His `= skill` points of
        Ranged Attack Skill give a bonus of `= skill_bonus`, and his Perception of `= perception`
        gives `= perception // 3`. With `= modifier` for the range, he adds `= attack` to his roll.
      given: {weapon: Composite Short Bow, perception: 18, skill: 6, points: 6, modifier: -1}
      expect: {attack: 7}

- name: Parry Total
  text: |
    A good blade and a broad shield do much of a parry's work. Wherever a rule asks for your
    Parrying bonus, take a third of this total.
  inputs:
    points:
      type: integer
      label: Parrying Skill
      default: 3
      from: sheet.skills["Parrying Skill"].points
    weapon: *weapon
    shield: &shield {type: link, to: shield, optional: true, from: sheet.shield}
    armour: &armour {type: link, to: armour, default: Leather Armour, from: sheet.armour}
    off_hand:
      type: link
      to: weapon
      label: Off-hand weapon
      optional: true
      from: sheet.off_hand
      group: Second weapon and feats
    two_weapons:
      type: boolean
      label: Improved 2 Weapon Fighting
      default: no
      from: entry("Improved 2 Weapon Fighting") in sheet.feats
      group: Second weapon and feats
    shield_fighting:
      type: boolean
      label: Improved Shield Fighting
      default: no
      from: entry("Improved Shield Fighting") in sheet.feats
      group: Second weapon and feats
  steps:
    covered: {label: Big shield, formula: 'shield.size in ["Medium", "Large"] if shield else false'}
    blade:
      label: From weapon
      formula: max(0, weapon.parry) if covered else weapon.parry
      text: |
        **Take your weapon's Parry figure.** A Medium or Large shield wipes out any penalty there.
    second:
      label: From off hand
      formula: ceil(max(0, off_hand.parry or 0) / (1 if two_weapons else 2))
      text: |
        **Add half the figure of a second weapon,** rounded up. Ignore it if it is a penalty.
    feats:
      label: From feats
      formula: (3 if off_hand and two_weapons else 0) + (5 if shield and shield_fighting else 0)
    total:
      formula: points + blade + second + (shield.parry or 0) + (armour.parry or 0) + feats
      text: |
        **Add your points in Parrying Skill,** and the Parry figures of your shield and armour.
  show: [total]
  examples:
    - text: |
        Aldith has only `= points` points of Parrying Skill. But her [[Long Sword]] gives
        `= weapon.parry` and her [[Round Shield]] `= shield.parry`, for a total of `= total`.
      given: {points: 4, weapon: Long Sword, shield: Round Shield, armour: Light Chain Mail}
      expect: {total: 14}

- name: Guard Bonus
  text: |
    Your Dodging or Parrying bonus counts in full against the first attack on you in a round. Every
    5 points of the skill, gear included, stretch it to one more attack, and each time the bonus is
    halved, rounding up. Against any attacks beyond those it gives nothing.
  print: [text]
  inputs:
    skill: &skill
      type: integer
      label: Dodge or Parry total
      default: 15
      from: sheet.skills["Parrying Skill"].total
    nth: {type: integer, label: Attack number, default: 1, min: 1, max: 20}
  steps:
    covers:
      label: Attacks covered
      formula: 1 + floor(max(0, skill) / 5)
      text: |
        **Count the attacks that you can meet:** one, and another for every 5 points of the skill.
    bonus:
      formula: ceil(floor(skill / 3) / 2 ** (nth - 1)) if nth <= covers else 0
      text: |
        **Halve your bonus** for each attack after the first, rounding up.
  show: [bonus, covers]
  examples:
    - given: {skill: 15, nth: 2}
      expect: {bonus: 3, covers: 4}
    - given: {skill: 15, nth: 3}
      expect: {bonus: 2}
    - given: {skill: 15, nth: 4}
      expect: {bonus: 1}

- name: Defense
  aliases: [Defence]
  text: |
    Your Defense is the number that an attack on you must beat. Work it out once for a Dodge and
    once for a Parry, and keep both on your sheet.
  inputs:
    stat:
      type: integer
      default: 14
      min: 0
      from: sheet.agility + sheet.agility_gear
      hint: 0 if you can neither Dodge nor Parry
    skill:
      type: integer
      label: Dodge or Parry total
      default: 3
      from: sheet.skills["Dodging Skill"].total
    armour: *armour
    shield: *shield
    helmet: {type: link, to: helmet, optional: true, from: sheet.helmet}
    level: {type: integer, default: 1, min: 1, max: 41, from: sheet.level, group: Level and feats}
    expert:
      type: boolean
      label: Melee Expert
      default: no
      from: entry("Melee Expert") in sheet.feats
      group: Level and feats
    modifier:
      type: modifier
      default: 0
      from: sheet.base_defense - 5 - sheet.level // 3
      group: Level and feats
    bludgeoning: {type: boolean, label: Bludgeoning blow, default: no, group: Situation}
    nth:
      type: integer
      label: Attack number
      default: 1
      min: 1
      max: 20
      hint: Counting every attack on you this round
      group: Situation
  steps:
    base:
      label: Base Defense
      formula: 5 + floor(level / 3)
      text: |
        **Start from Base Defense,** which is 5, plus a third of your level.
    suit: max(1, armour.defense - 2) if bludgeoning and armour.defense > 0 else armour.defense
    gear:
      formula: suit + (shield.defense or 0) + (helmet.defense or 0)
      text: |
        **Add your gear:** the Defense of your armour, shield and helmet. Against a bludgeoning
        blow, armour gives 2 less, though never less than 1.
    guard:
      formula: floor(stat / 3) + guard_bonus(skill=skill, nth=nth).bonus
      text: |
        **Add your guard,** if you can: your Agility and Dodging bonuses to Dodge, or Strength and
        Parrying to Parry. Against a missile, the stat is Perception for either.
    pressure:
      formula: (2 if expert else 4) * (nth - 1)
      text: |
        **Give way under pressure.** Take off 4 for each attack already made on you this round. Your
        [[Guard Bonus]] shrinks as well.
    defense: base + gear + guard - pressure + modifier
  show: [defense]
  examples:
    - text: |
        *Two bandits rush Aldith, and she Parries.*

        **Aldith:** My base is `= base`, and my gear adds `= gear`. With `= stat // 3` for Strength
        and `= skill // 3` for Parrying, he has to beat `= base + gear + stat // 3 + skill // 3`.

        **DM:** Against the second, your Parrying bonus is halved to `= guard - stat // 3` and you
        lose `= pressure` more. He must beat `= defense`.
      given: {stat: 16, skill: 14, armour: Light Chain Mail, shield: Round Shield, nth: 2}
      expect: {base: 5, gear: 6, defense: 14}
    - given: {nth: 4}
      expect: {base: 5, pressure: 12}
    - given: {nth: 4, expert: yes}
      expect: {pressure: 6}

- name: Defense Through a Round
  text: |
    Start from the Dodge or Parry on your sheet, and see what is left of it as the blows keep

    coming.
  print: none
  inputs:
    first: {type: integer, label: First Defense, default: 18, from: sheet.parry}
    skill: *skill
    expert:
      type: boolean
      label: Melee Expert
      default: no
      from: entry("Melee Expert") in sheet.feats
  steps:
    rest:
      label: Without skill
      formula: first - floor(skill / 3)
      text: |
        **Set your skill aside.** Take its bonus off your first Defense.
    drop: 2 if expert else 4
    second:
      formula: rest + guard_bonus(skill=skill, nth=2).bonus - drop
      text: |
        **Meet each later attack.** Add back what is left of your [[Guard Bonus]], and take off 4
        for each attack before it, or 2 as a [[Melee Expert]].
    third: rest + guard_bonus(skill=skill, nth=3).bonus - 2 * drop
    fourth: rest + guard_bonus(skill=skill, nth=4).bonus - 3 * drop
    fifth: rest + guard_bonus(skill=skill, nth=5).bonus - 4 * drop
  show: [second, third, fourth, fifth]

- name: Attack
  text: |
    Every blow, throw and shot is settled by the same roll. First the target chooses to Dodge or
    Parry, which sets their [[Defense]].
  inputs: &attack_inputs
    attack: {type: modifier, label: Attack score, default: 6}
    defense: {type: integer, default: 14}
    situational: {type: modifier, default: 0, hint: "Flanking, height, feats and the like"}
    level: &level {type: integer, default: 1, min: 1, max: 41, from: sheet.level}
    threat_range: {type: integer, default: 0, min: 0, group: Criticals}
    critical_defense: {type: integer, label: Critical Defense, default: 0, min: 0, group: Criticals}
  steps: &attack_steps
    pool: {label: Check dice, formula: 3 + floor(level / 8)}
    total:
      formula: (pool)d6 + attack + situational
      text: |
        **Roll your check dice.** Add your attack score, and any modifiers for the situation.
    hit:
      formula: total > defense
      text: |
        **Beat their Defense** to hit. A tie is a miss.
    threat_at: defense + 10 - threat_range + critical_defense
    threat:
      formula: hit and total >= threat_at
      text: |
        **Look for a threat.** A hit by 10 or more threatens a critical. Your threat range lowers
        that margin, and their Critical Defense raises it.
    critical:
      formula: threat and (pool)d6 + attack > defense
      text: |
        **Confirm it.** Roll again with your attack score alone. If that beats their Defense too,
        the hit is **critical**. If not, it is an ordinary hit.
  show: [hit, threat, critical]
  examples:
    - text: |
        *Aldith cuts at Marek from the stair above him.*

        **DM:** He Dodges. You need to beat `= defense`.

        **Aldith:** I roll `= total`. With `= attack` for my attack score and `= situational` for
        height, that's `= +total`!

        **DM:** A hit, and a threat. Roll again, without the stair's help. Over
        `= defense - attack` on the dice is a critical.
      given: {attack: 6, defense: 13, situational: 1, total: [6, 5, 5]}
      expect: {hit: true, threat_at: 23, threat: true}
    - given: {defense: 15}
      expect: {threat_at: 25}
    - given: {defense: 15, threat_range: 4}
      expect: {threat_at: 21}

- name: Strike
  text: An [[mechanic:Attack]] and its [[Damage]] together, from the figures on your sheet.
  print: none
  inputs:
    <<: *attack_inputs
    weapon_damage: {type: dice, default: d12!+5}
    multiplier: {type: integer, default: 2, min: 1, group: Criticals}
  from_row:
    weapons:
      attack: row.attack
      threat_range: row.threat or 0
      weapon_damage: row.damage or 0
      multiplier: row.multiplier or 1
  steps:
    <<: *attack_steps
    blow:
      label: Damage
      formula: max(0, roll(weapon_damage))
      text: |
        **Roll your damage.** On a hit, the foe takes it, less their DR.
    multiplied:
      label: Critical damage
      formula: blow * multiplier if critical else 0
      text: |
        **On a critical,** multiply it before their DR comes off.
  show: [hit, blow, critical, multiplied]

- name: Damage Bonus
  text: The stat that drives a blow home depends on how you strike.
  print: [text, steps]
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
        "Piercing" if sheet.in_hand.piercing != none else "Slashing" if sheet.in_hand.slashing !=
        none else "Bludgeoning"
    strength: &strength {type: integer, default: 15, min: 0, from: sheet.strength}
    agility: {<<: *agility, group: Other stats}
    perception: {<<: *perception, group: Other stats}
  steps:
    arm:
      label: Melee stat
      formula: max(strength, agility) if damage_type == "Piercing" else strength
      text: |
        **In melee, use your Strength bonus.** For a piercing blow, you may use Agility's instead.
    grip: {label: Two hands, formula: floor(floor(strength / 3) / 2) if weapon.hands == 2 else 0}
    melee:
      label: In melee
      formula: floor(strength / 6) if weapon == "Unarmed" else floor(arm / 3) + grip
      text: |
        **Allow for your grip.** A two-handed weapon adds half your Strength bonus on top, rounded
        down. Bare hands have only a sixth of your Strength in all.
    missile:
      label: At range
      formula: floor(agility / 3) if use == "Thrown" else floor(perception / 3)
      text: |
        **At a distance,** use your Agility bonus for a throw, and your Perception bonus for a shot.
    bonus: melee if use == "Melee" else missile
  show: [bonus]
  examples:
    - given: {weapon: Long Sword, strength: 15}
      expect: {bonus: 5}

- name: Damage
  aliases: [Dealing Damage]
  text: |
    A hit deals the dice listed for your weapon, less what armour stops, and that comes off the
    target's hit points. There is no upper limit, so the humblest knife can fell a champion.
  inputs:
    weapon_dice: {type: dice, default: 1d12}
    bonus: {type: modifier, default: 5}
    multiplier: {type: integer, label: Multiplier, default: 1, min: 1}
    reduction: {type: integer, label: DR, default: 1, min: 0}
  steps:
    rolled:
      formula: roll(explode(weapon_dice))
      text: |
        **Roll the weapon's dice.** A die that shows its top face **explodes**: roll it again and
        add, for as long as it keeps doing so.
    damage:
      formula: max(0, (rolled + bonus) * multiplier - reduction)
      text: |
        **Add, multiply, subtract.** Add your [[Damage Bonus]]. On a critical, multiply the sum by
        the weapon's multiplier. Last, take off the target's damage reduction (DR) for that type of
        damage, stopping at 0.
  show: [damage]
  examples:
    - text: |
        Aldith's sword bites. Her d12 explodes, and she rolls `= rolled`, making `= +rolled`. She
        adds `= bonus` for Strength, and Marek's leather stops `= reduction`, so he takes
        **`= damage` damage**. A critical would have doubled dice and bonus together, for
        `= (rolled + bonus) * 2 - reduction`.
      given: {weapon_dice: 1d12, bonus: 5, reduction: 1, rolled: [12, 2]}
      expect: {damage: 18}

- name: Whole Attack
  text: Here is one attack from start to finish. At the table it takes less time than it does to read.
  print: [text, examples]
  inputs:
    weapon: *weapon
    use: *use
    damage_type: *damage_type
    armour: {type: link, to: armour, label: Foe's armour, default: Leather Armour}
    guard: {type: choice, of: [Dodge, Parry, Neither], label: Foe's guard, default: Dodge}
    level: {<<: *level, group: You}
    strength: {<<: *strength, group: You}
    agility: {<<: *agility, group: You}
    perception: {<<: *perception, group: You}
    skill:
      type: integer
      label: Attack skill
      default: 3
      from: >-
        sheet.skills["Melee Attack Skill"].points if use == "Melee" else
        sheet.skills["Thrown Attack Skill"].points if use == "Thrown" else
        sheet.skills["Ranged Attack Skill"].points
      group: You
    points: {<<: *points, group: You}
    shield: {type: link, to: shield, label: Foe's shield, optional: true, group: The foe}
    helmet: {type: link, to: helmet, label: Foe's helmet, optional: true, group: The foe}
    foe_level: {type: integer, label: Foe's level, default: 1, min: 1, max: 41, group: The foe}
    foe_stat:
      type: integer
      label: Foe's stat
      default: 13
      min: 0
      hint: Agility to Dodge, Strength to Parry, Perception against missiles
      group: The foe
    foe_skill:
      type: integer
      label: Foe's skill
      default: 3
      hint: Dodging or Parrying with gear
      group: The foe
    foe_hp: {type: integer, label: Foe's max HP, default: 18, min: 1, group: The foe}
    situational:
      type: modifier
      default: 0
      hint: Flanking, distance and feats that help you hit
      group: Situation
    extra: {type: modifier, label: Extra damage, default: 0, group: Situation}
    wider: {type: integer, label: Extra threat range, default: 0, min: 0, group: Situation}
    foe_modifier:
      type: modifier
      label: Foe's extra Defense
      default: 0
      hint: Such as cover
      group: Situation
    foe_dr: {type: integer, label: Foe's extra DR, default: 0, min: 0, group: Situation}
    nth:
      type: integer
      label: Attacks on foe so far
      default: 0
      min: 0
      max: 19
      group: Situation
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
    - test: strength >= (weapon.min_strength or 0)
      text: the weapon's minimum Strength
    - test: use != "Thrown" or strength >= (weapon.throw_strength or 0)
      text: the Strength to throw it
  steps:
    score:
      label: Attack score
      formula: >-
        melee_attack(weapon=weapon, agility=agility, skill=skill, points=points).attack if use ==
        "Melee" else ranged_attack(weapon=weapon, perception=perception, skill=skill,
        points=points).attack
      text: |
        **Find your attack score,** your [[Melee Attack]] or [[Ranged Attack]] with the weapon.
    blunt: damage_type == "Bludgeoning"
    vs_dodge: {label: Against a Dodge, formula: (weapon.vs_dodge or 0) - (2 if blunt else 0)}
    edge:
      formula: >-
        0 if use != "Melee" or guard == "Neither" else vs_dodge if guard == "Dodge" else
        weapon.vs_parry or 0
      text: |
        **Allow for their guard.** In melee, add the weapon's figure against a Dodge or a Parry. A
        bludgeoning blow is 2 worse against a Dodge.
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
      text: |
        **Find their [[Defense]],** counting the attacks already made on them this round.
    threat_range: >-
      (weapon.threat or 0) + max(0, floor(proficiency(weapon=weapon, points=points).skill / 12)) +
      wider
    resilience:
      label: Critical Defense
      formula: (helmet.critical_defense or 0) + max(0, floor(foe_skill * guarded / 12))
    swing:
      formula: >-
        attack(level=level, attack=score + edge, defense=target, situational=situational,
        threat_range=threat_range, critical_defense=resilience)
      text: |
        **Roll the [[mechanic:Attack]],** and confirm any threat.
    hit: swing.hit
    threat: swing.threat and weapon.multiplier != none
    critical: swing.critical and threat
    bonus: >-
      damage_bonus(weapon=weapon, use=use, damage_type=damage_type, strength=strength,
      agility=agility, perception=perception).bonus + extra
    damage:
      formula: >-
        damage(weapon_dice=weapon[damage_type], bonus=bonus, multiplier=weapon.multiplier if
        critical else 1, reduction=armour[damage_type] + foe_dr).damage if hit else 0
      text: |
        **Roll [[Damage]]** if you hit.
    shock:
      formula: stun_check(damage=damage, max_hp=foe_hp, level=foe_level, bonus=helmet.stun or 0)
      text: |
        **See how they take it.** A heavy blow calls for a [[Stun Check]].
    stunned: shock.stunned
    knocked_down: shock.knocked_down
  show: [hit, threat, critical, damage, stunned, knocked_down]
  examples:
    - text: |
        *Sigrun the Berserkir has taken offence at one of Tavian's poems, and reaches for her
        [[Maul]].*

        **Tavian:** I Parry. With sword, shield, mail and helm, that's `= target + 2`.

        **DM:** A maul bludgeons, so your mail gives 2 less. She has to beat `= target`.

        **Sigrun:** I roll `= target + 1 - score`, and my attack score is `= score`. That's
        `= target + 1`!

        **DM:** A hit, though far short of a threat. Roll damage.

        **Sigrun:** Only `= damage - bonus + armour.bludgeoning` on three dice. But I add `= bonus`
        for my Strength and both hands.

        **DM:** The mail stops `= armour.bludgeoning`, so that's **`= damage` damage**. Tavian, it's
        more than half of your `= foe_hp` hit points. Beat
        `= stun_check(damage=damage, max_hp=foe_hp).difficulty`, or you're stunned.

        **Tavian:** I roll 10, with `= helmet.stun` for my helm. My ears ring, but I'm still
        fighting.
      given:
        weapon: Maul
        damage_type: Bludgeoning
        strength: 19
        agility: 14
        skill: 6
        points: 6
        armour: Light Chain Mail
        shield: Small Shield
        helmet: Full Helm
        guard: Parry
        foe_stat: 15
        foe_skill: 9
        foe_hp: 18
        hit: true
        critical: false
        damage: 12
      expect: {score: 5, target: 20, bonus: 9}

- name: Grapple Check
  text: Every struggle in a grapple is settled by this contest.
  inputs:
    strength: *strength
    skill:
      type: integer
      label: Grappling Skill
      default: 3
      from: sheet.skills["Grappling Skill"].points
    foe_strength: {type: integer, label: Foe's Strength, default: 13, min: 0}
    foe_skill: {type: integer, label: Foe's Grappling, default: 0}
    level: {<<: *level, group: Levels}
    foe_level: {type: integer, label: Foe's level, default: 1, min: 1, max: 41, group: Levels}
    modifier:
      type: modifier
      default: 0
      from: sheet.grapple_gear
      hint: Feats, heavy armour and full hands
      group: Situation
    foe_modifier: {type: modifier, label: Foe's modifier, default: 0, group: Situation}
    prone: {type: boolean, label: Foe is on the ground, default: no, group: Situation}
    helpers:
      type: integer
      label: Helpers' share
      default: 0
      min: 0
      hint: A third of each helper's total
      group: Situation
  steps:
    bonus:
      label: Your bonus
      formula: floor(strength / 3) + floor(skill / 3) * (2 if prone else 1) + modifier + helpers
      text: |
        **Add your Strength and Grappling bonuses,** with any modifiers for feats, heavy armour or
        full hands. Your foe does the same.
    foe_bonus:
      label: Foe's bonus
      formula: floor(foe_strength / 3) + floor(foe_skill / 3) + foe_modifier
    margin:
      formula: (3 + floor(level / 8))d6 + bonus - ((3 + floor(foe_level / 8))d6 + foe_bonus)
      text: |
        **Both roll your check dice,** and add them on.
    wins:
      label: You win
      formula: margin > 0
      text: |
        **The higher total wins.** A tie changes nothing.
    loses: {label: Foe wins, formula: margin < 0}
  show: [wins, loses]
  examples:
    - text: |
        Marek drops his trident and buckler, ducks Tavian's free attack, and dives for his legs. His
        Strength of `= strength` and Grappling Skill of `= skill` give him a bonus of `= bonus`.
        Tavian resists with his Agility of `= foe_strength`, but will not let go of sword or shield,
        and at `= foe_modifier` for two full hands his bonus is just `= foe_bonus`. Both roll the
        same. Marek wins by `= margin`, and lands on top with the advantage.
      given: {strength: 18, skill: 8, foe_strength: 18, foe_skill: 0, foe_modifier: -4, margin: 6}
      expect: {bonus: 8, foe_bonus: 2, wins: true}

- name: Hold Damage
  text: What one of the [[Holds]] deals in a turn. Armour takes nothing off.
  print: none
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
    damage:
      formula: roll(explode(row.dice)) + floor(floor(strength / 3) * row.share)
      text: |
        **Roll the hold's dice,** and add its multiple of your Strength bonus.
    non_lethal:
      label: Non-lethal as well
      formula: damage if row.choke else 0
      text: |
        **A choke** deals as much again in non-lethal damage.
  show: [damage, non_lethal]

- name: Throwing Range
  text: |
    You can aim a throw 15 feet, and 5 feet more at Thrown Attack Skill 6, 10, 14 and so on. The
    nearer you come to that limit, the harder it is to hit.
  print: [text]
  inputs:
    skill:
      type: integer
      label: Thrown Attack Skill
      default: 3
      from: sheet.skills["Thrown Attack Skill"].points
    feet: {type: integer, default: 10, min: 0}
  steps:
    limit:
      label: Limit (ft)
      formula: 15 + 5 * max(0, floor((skill - 2) / 4))
      text: |
        **Find your range:** 15 feet, and 5 more for every 4 points of skill beyond the first 2.
    penalty:
      formula: none if feet > limit else -3 if feet == limit else -2 if feet > limit / 2 else -1
      text: |
        **Take the penalty:** −1 up to half that range, −2 beyond half, and −3 at its very limit.
  show: [limit, penalty]
  examples:
    - given: {skill: 10, feet: 25}
      expect: {limit: 25, penalty: -3}

- name: Shooting Penalty
  text: Distance spoils a shot, and so does speed.
  inputs:
    weapon: {type: link, to: weapon, default: Short Bow}
    feet: {type: integer, default: 60, min: 0}
    long_shot:
      type: boolean
      label: Long Shot
      default: no
      from: entry("Long Shot") in sheet.feats
    speed: {type: integer, label: Your speed (ft), default: 0, min: 0, group: Movement}
    foe_speed: {type: integer, label: Foe's speed (ft), default: 0, min: 0, group: Movement}
  requires:
    - test: weapon.reload != none and feet <= weapon.range.extreme
      text: A ranged weapon, and a target within its extreme range
  steps:
    bands: {label: Weapon, formula: weapon.range}
    band:
      formula: >-
        "Point blank" if feet <= 10 else "Short" if feet <= bands.short else "Medium" if feet <=
        bands.medium else "Long" if feet <= bands.long else "Extreme"
      text: |
        **Find the range.** Point blank is 10 feet or less. Beyond that, use the first of the
        weapon's four ranges that reaches the target.
    row: lookup("Shooting Ranges", band)
    motion:
      formula: >-
        lookup("Speed Penalties", speed).penalty + lookup("Speed Penalties", foe_speed).penalty
      text: |
        **Allow for movement.** Take the [[Speed Penalties]] for a moving target and for a moving
        mount.
    penalty:
      formula: (row.long_shot if long_shot else row.penalty) + motion
      text: |
        **Add the penalty for the range,** from [[Shooting Ranges]], and apply the sum to your
        attack.
  show: [penalty]
  examples:
    - text: |
        A courier rides past `= feet` feet from Corin, at `= foe_speed` feet a round. Corin's bow
        has a short range of `= bands.short` feet and a medium range of `= bands.medium`, so this is
        a medium shot, at `= row.penalty`. The horse's pace makes it `= -motion` worse, for
        `= penalty` in all.
      given: {weapon: Composite Short Bow, feet: 100, foe_speed: 60}
      expect: {penalty: -9}

- name: Staying in the Saddle
  text: |
    A single blow that deals you more damage than you have points of Mounted Skill may unhorse you.
  inputs:
    damage: {type: integer, default: 13, min: 0}
    mounted: &mounted
      type: integer
      label: Mounted Skill
      default: 6
      min: 0
      from: sheet.skills["Mounted Skill"].points
    agility: *agility
    harness: {type: boolean, label: Barding harness, default: no}
  steps:
    dice:
      formula: 3d6
      text: |
        **Roll `dice: 3d6`,** whatever your level.
    result:
      formula: dice + (damage - mounted) - floor(mounted / 3) - (6 if harness else 0)
      text: |
        **Add the excess:** the damage beyond your points of Mounted Skill. Take off your Mounted
        bonus, and 6 more for a barding harness.
    stays:
      label: You stay on
      formula: damage <= mounted or result < agility
      text: |
        **Come in under your Agility,** or fall.
  show: [stays]
  examples:
    - text: |
        A knight with Mounted Skill `= mounted` takes a [[Halberd]] in the side for `= damage`
        damage, which is `= damage - mounted` too many. He rolls `= dice`, adds the excess, and
        takes off his Mounted bonus of `= mounted // 3`. The result of `= result` is well under his
        Agility of `= agility`, and he keeps his seat.
      given: {damage: 13, mounted: 11, agility: 14, dice: [2, 3, 5]}
      expect: {result: 9, stays: true}

- name: Riding a Hurt Horse
  text: A horse in pain may throw its rider.
  inputs:
    damage: {type: integer, default: 20, min: 0}
    agility: *agility
    mounted: *mounted
    horse_hp: {type: integer, label: Horse's HP, default: 55, min: 1, group: The horse}
    horse_strength: {type: integer, label: Horse's Strength, default: 28, min: 0, group: The horse}
    war_trained: {type: boolean, label: War-trained, default: yes, group: The horse}
    harness: {type: boolean, label: Barding harness, default: no, group: The horse}
    level: {<<: *level, group: Level and modifier}
    modifier: {type: modifier, default: 0, group: Level and modifier}
  steps:
    rears:
      formula: damage > horse_hp / (3 if war_trained else 5)
      text: |
        **See whether it rears.** It does if one blow takes over a fifth of its hit points, or over
        a third if it is trained for war.
    difficulty:
      formula: floor(damage / 2) + floor(horse_strength / 3)
      text: |
        **Find the difficulty:** half the damage, plus the horse's Strength bonus.
    total: >-
      (3 + floor(level / 8))d6 + floor(agility / 3) + floor(mounted / 3) + 6 * harness + modifier
    stays:
      label: You stay on
      formula: not rears or total > difficulty
      text: |
        **Make a check** with your Agility and Mounted bonuses, and 6 more for a barding harness.
        Beat the difficulty, or be thrown.
  show: [stays]
  examples:
    - text: |
        A pike deals `= damage` damage to Aldith's courser, over a third of its `= horse_hp` hit
        points, and it rears. Half the damage and its Strength of `= horse_strength` make the
        difficulty `= difficulty`. She rolls `= total - agility // 3 - mounted // 3 - 6`, and adds
        `= agility // 3 + mounted // 3` for her bonuses and 6 for the harness. With `= total`, she
        hangs on.
      given:
        damage: 20
        horse_hp: 55
        horse_strength: 28
        agility: 13
        mounted: 6
        harness: yes
        total: 21
      expect: {rears: true, difficulty: 19, stays: true}
