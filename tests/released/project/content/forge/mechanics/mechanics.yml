- name: Strike
  inputs:
    weapon: {type: link, to: weapon, default: Axe}
    armour: {type: link, to: armour, default: Mail}
    skill: {type: integer, default: 0, min: 0, max: 9, from: "sheet.skills[weapon.skill].total"}
    wild: {type: boolean, default: false}
  requires: {test: not wild or skill >= 2, text: skill 2 for a wild swing}
  steps:
    die: d20
    hit: die + skill >= 11
    blow: roll(explode(weapon.damage) if wild else weapon.damage)
    damage: max(0, blow - armour.stops[weapon.edge]) if hit else 0
    guard: weapon.parry + skill
  show: [hit, damage, guard]

- name: Workshop
  inputs:
    base: {type: link, to: weapon, default: Axe}
    mods: {type: link, to: mod, many: true, default: [Heavy, Keen]}
  steps:
    damage: base.damage + sum(m.damage for m in mods)
    price: base.cost * 2 + sum(m.cost for m in mods) + "100 gp"
  show: [damage, price]
  examples:
    - expect: {damage: 3d6+3, price: "1,225-1,265 sp"}

- name: Slip
  steps:
    row: lookup("Fumbles")
    falls: row.text == "You fall."
