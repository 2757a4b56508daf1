- name: Inn
  text: |
    Every inn has a tavern. A bargain inn offers thin food and the common-room floor, a common inn a
    bunk and a decent meal, and a luxury inn a clean room of your own with a bath. See
    [[Inns and Stables]] for prices and [[Lodging]] for what a night restores.

- name: Stabling
  text: |
    A mount must be stabled for every day that it spends in a city, at a multiple of its upkeep; see
    [[Inns and Stables]]. An inn's stable is nearly always of the inn's quality, and most luxury
    stables offer common care too.

- name: Healing
  text: |
    Every city and people has its houses of healing. You recover there at
    `= lookup("Lodging", "House of healing").rate` times the normal rate, and are usually out in a
    day. See the [[Healer's Fee]].

- name: Research
  text: |
    A large city's library or sage can identify an item or dig out an old legend. The DM decides
    whether it can be done, how soon and for how much.

- name: Training
  text: |
    Fighting schools in large cities take pupils by the day. Eight hours with an instructor who is 3
    or more levels above you add 1 point to any skill, for about 50 gp per level of the instructor.
    Each skill can be raised like this once a level.

    A rarer teacher can give you a feat, for 200 gp per level of their own. You can gain one feat a
    level in this way.
