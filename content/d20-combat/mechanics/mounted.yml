- name: Mounted Training
  text: |
    Your first rank in [[Mounted Combat]] covers the lance and the spear, on one type of mount that
    you pick. With every later rank, pick one more weapon group
    and one more type of mount.

    Each type of mount calls for its own training. If you gain a rank with no training or no such
    animal to be had, take the weapon group now, and leave the mount open until you can get both.
  print: [text, examples]
  inputs:
    ranks: {type: integer, default: 2, min: 0, from: sheet.mounted_combat}
  steps:
    lance: {label: Lance and spear, formula: ranks >= 1}
    groups: {label: Further groups, formula: "max(0, ranks - 1)"}
    mounts: {label: Types of mount, formula: ranks}
  show: [lance, groups, mounts]
  examples:
    - text: |
        The Outrider has `= ranks` ranks. The first gave her the lance and the spear, on horseback.
        With the second she chose short blades, and left the mount open until she can find a camel.
      given: {ranks: 2}
      expect: {groups: 1, mounts: 2}
