# Uses what larger games need: lists, picking, keyed rows, amounts, chained tables and sheets.
format: 1
title: Forge
quick_reference: [Fumbles, Strike]
units:
  coin: {sp: 1, gp: 10}
kinds:
  skill:
    fields:
      stat: {type: choice, of: [might, grace]}
      parent: {type: link, to: skill, optional: true}
  weapon:
    fields:
      skill: {type: link, to: skill}
      damage: dice
      edge: {type: choice, of: [cut, Blunt force]}
      parry: {type: modifier, optional: true}
      cost: {type: amount, units: coin}
  mod:
    fields:
      damage: dice
      cost: {type: amount, units: coin}
      requires: {type: condition, optional: true}
  armour:
    fields:
      stops: {type: group, fields: {cut: integer, blunt_force: integer}}
  hero:
    fields:
      might: {type: integer, default: 1, min: 0, max: 5}
      grace: {type: integer, default: 1, min: 0, max: 5}
      skills:
        type: group
        many: true
        key: skill
        fields:
          skill: {type: link, to: skill}
          level: {type: integer, default: 0, max: 4}
          total: {type: integer, formula: "level + self[skill.stat]"}
      gear:
        type: group
        many: true
        optional: true
        fields:
          item: {type: link, to: [weapon, mod]}
          quantity: {type: integer, default: 1}
      spent: {type: amount, units: coin, formula: sum(g.item.cost * g.quantity for g in gear)}
      armed: {type: boolean, hidden: true, formula: has("Axe")}
    sheet:
      - {title: Stats, fields: [might, grace, spent]}
      - {title: Skills, fields: [skills], columns: [skill, level, total], all: true}
      - {title: Gear, fields: [gear], lines: 3}
