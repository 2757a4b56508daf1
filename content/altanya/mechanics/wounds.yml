- name: Taking a Wound
  text: |
    Damage comes off the health of the location struck. Each location has a limit, and becomes
    **useless** when its health sinks that far. Losing the last point **severs** the part, or kills
    you if you cannot live without it. See [[Useless parts]].
  inputs:
    health: {type: integer, label: Health now, default: 12, min: 0}
    limit: {type: integer, label: Useless at, default: 2, min: 0}
    damage: {type: integer, default: 10, min: 0}
  steps:
    left: {label: Health left, formula: "max(0, health - damage)"}
    useless: left <= limit
    lost: {label: Severed or dead, formula: left == 0}
  show: [left, useless, lost]

- name: Natural Healing
  text: |
    Each day, every hurt location regains a d4 of health. A part that is useless or lost regains
    nothing, and needs a doctor; see [[Doctors and surgery]].
  inputs:
    missing: &missing {type: integer, label: Health lost, default: 10, min: 0}
    days: {type: integer, default: 3, min: 1, max: 60}
  steps:
    healed: min(missing, (days)d4)
    whole: {label: Fully healed, formula: healed == missing}
  show: [healed, whole]

- name: Treating a Wound
  text: |
    A successful [[First Aid]] check restores a d6 of health to one location, and more at high
    levels. You get three tries a day on each patient, and cannot help a part that is useless or
    lost. See [[Sleepers that are rolled]].
  inputs:
    level:
      type: integer
      label: First Aid
      default: 5
      min: 0
      from: sheet.sleepers["First Aid"].level
    target: {type: integer, label: Target number, default: 11}
    missing: *missing
  steps:
    success: d12 + level >= target
    tier: sleeper_tiers(skill="First Aid", level=level)
    care: missing if tier.complete else d6 + tier.value
    healed: min(missing, care) if success else 0
  show: [success, healed]
