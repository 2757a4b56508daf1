- name: Durability
  aliases: [Crit, Crit Points]
  text: |
    A weapon or shield has **crit points**, and loses one each time it blocks a critical hit. Once
    it is down to 0, the next blow that it blocks breaks it, critical or not.
  print: [text, examples]
  inputs:
    crit: {type: integer, label: Crit points, default: 3, min: 0}
    critical: {type: boolean, label: Blocks a critical, default: true}
  steps:
    breaks: crit == 0
    left: {label: Points left, formula: "max(0, crit - 1) if critical else crit"}
  show: [left, breaks]
  examples:
    - text: |
        A bandit rolls a critical hit, and Tamsin catches it on her sword. Its crit points fall from
        `= crit` to `= left`.
      given: {crit: 3, critical: true}
      expect: {left: 2, breaks: false}
    - given: {crit: 0, critical: false}
      expect: {breaks: true}

- name: Fighting in Armor
  text: |
    Your armor's penalty applies to your attacks. The skill for its class, [[Light Armor]],
    [[Medium Armor]] or [[Heavy Armor]], gives **relief** that shrinks the penalty but never takes
    it past 0. High tiers add a bonus as well.
  print: [text, examples]
  inputs:
    skill: {type: link, to: sleeper, label: Armor skill, default: Light Armor}
    level: {type: integer, default: 10, min: 0, from: "sheet.sleepers[skill].level"}
    penalty: {type: modifier, label: Armor's penalty, default: -2, max: 0}
  requires:
    - test: skill in ["Light Armor", "Medium Armor", "Heavy Armor"]
      text: One of the three armor skills
  steps:
    tier: sleeper_tiers(skill=skill, level=level)
    left: {label: Penalty left, formula: "0 if tier.complete else min(0, penalty + tier.relief)"}
    modifier: {label: Attack modifier, formula: left + tier.value}
  examples:
    - text: With Light Armor `= level`, Tamsin's penalty of `= penalty` is eased to `= modifier`.
      given: {skill: Light Armor, level: 10, penalty: -2}
      expect: {modifier: -1}
    - given: {skill: Medium Armor, level: 10, penalty: -2}
      expect: {modifier: -1}
    - given: {skill: Heavy Armor, level: 10, penalty: -2}
      expect: {modifier: -1}
    - given: {skill: Light Armor, level: 10, penalty: 0}
      expect: {modifier: 0}

- name: Repair
  text: |
    A successful check restores 1 crit point, and more at high levels. [[Armor Repair]] gives you
    one try on each location of a suit. [[Weapon Repair]] gives you one on each weapon or piece of
    armor.
  print: [text]
  inputs:
    skill: {type: link, to: sleeper, label: Repair skill, default: Weapon Repair}
    level: {type: integer, default: 5, min: 0, from: "sheet.sleepers[skill].level"}
    target: {type: integer, label: Target number, default: 11}
    missing: {type: integer, label: Points lost, default: 4, min: 0}
  requires:
    - test: skill in ["Armor Repair", "Weapon Repair"]
      text: One of the two repair skills
  steps:
    success: d12 + level >= target
    tier: sleeper_tiers(skill=skill, level=level)
    work: missing if tier.complete else max(1, tier.value)
    restored: min(missing, work) if success else 0
  show: [success, restored]

- name: Boots and Gloves
  text: |
    Armored boots and gloves have the defense value of the matching suit. Five times that value is
    a fair guess at their price.
  print: [text]
  inputs:
    defense: {type: integer, label: Defense value, default: 4, min: 0}
  steps:
    price: 5 * defense

- name: Untrained Animal
  text: An animal with no training sells for half the listed price.
  print: [text]
  inputs:
    listed: {type: amount, units: coin, label: Listed price, default: 80 gold}
  steps:
    price: listed / 2
