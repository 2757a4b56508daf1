- name: Meeting the number
  sort: Reading
  text: |
    The source never says what happens when a total equals a DC or an NPC's Defense. Here it
    succeeds, in a [[Skill Check]] and in an [[Attack]]. If your table rules otherwise, add 1 to
    the number.

- name: Both sides roll
  sort: Reading
  text: The source compares Skill Totals but speaks of rolling. In an [[Opposed Check]], each adds a d10.

- name: Usual stats
  sort: Reading
  text: |
    The source's examples pair [[Climbing]] with Strength and [[Sailing]] with Craft, while its table
    gives Coordination for both. The table's stat is a default, and your approach can change it.

- name: Rounding damage
  sort: Reading
  text: |
    Half of an odd Strength leaves a fraction, and no rule rounds it. It rounds down in
    [[mechanic:Damage]], as Move and attacks do. Damage stops at 0; no hit is promised a point.

- name: Class and table damage
  sort: Reading
  text: |
    One passage gives damage by class alone, and the weapon table adds a die and a number.
    [[mechanic:Damage]] uses all three. Class decides nothing else: a [[Spear]] or a
    [[Bastard Sword]] takes either grip. Where a description and the table differ, the table wins.

- name: Unnamed weapons
  sort: Reading
  text: |
    Two descriptions have lost their names. By their contents and their place in the list, they
    belong to the [[Spear]] and the [[War Axe]].

- name: Parrying
  sort: Reading
  text: |
    The "weapon mod" in [[Defense]] is the Parry number. A weapon with none cannot parry. Unarmed,
    you may use the Parry of a fist or kick, or evade.

- name: Attacks in a round
  sort: Reading
  text: |
    [[Fast Reflex]] ÷ 5 is read as the most attacks that you can make, and never less than one. The
    source does not say whether to divide the level or the Skill Total. This book uses the level, in
    [[Derived Values]]. What extra attacks cost is not given.

- name: Armour penalties
  sort: Reading
  text: |
    A penalty in the [[chapter:protection|armour table]] lowers the stat that it names, and so whatever
    is worked out from that stat. How layers of armour combine is not given.

- name: Kilograms
  sort: Reading
  text: |
    The formula for [[Lift and Press]] gives pounds, and kilograms follow from the rounded pounds.
    Strength 13 therefore lifts `= lookup("Lifting", 13).lift_kg` kg, where the source has
    328. The row for Strength 1 comes from the formula.

- name: Difficulties
  sort: Gap
  text: |
    The only DC that survives is 20, for a slick wall. There is no ladder of DCs, and no rule for
    critical results. The GM sets the DC of each [[Skill Check]].

- name: Points and advancement
  sort: Gap
  text: |
    The price of a level, the range of skill levels and the rules for advancing are lost. So is the
    list of stats: the [[characters#Stats|eight here]] are those that other rules use, described by
    their uses. The names of the four skill groups are this edition's.

- name: Missing skills
  sort: Gap
  text: |
    No skill is listed for melee weapons, nor its stat, so agree on both before you [[Attack]]. An
    example sets stealth against perception, but there is no Stealth skill; [[Awareness]] does the
    noticing.

- name: Spending Fate Points
  sort: Gap
  text: How [[characters#Fate Points|Fate Points]] are gained and spent is lost.

- name: Turns and tactics
  sort: Gap
  text: |
    The order of turns, the choices on [[combat#Rounds|a turn]], the unit of Move, and an appendix on
    facing and reach are all lost.

- name: Rolling against a character
  sort: Gap
  text: |
    An NPC's Defense includes 10, and a character's [[Defense]] has neither that nor a die. How it is
    rolled or attacked is not given, and neither is the way to find an NPC's skill.

- name: Wounds and healing
  sort: Gap
  text: |
    How much damage makes a [[combat#Wounds and recovery|wound]], what wounds do, how fast anything
    heals and when a character dies are all left to the GM.

- name: Weapon details
  sort: Gap
  text: |
    The [[chapter:weapons|weapon table]] explains neither the unit of reach, nor its C, nor what
    happens below Min ST. No numbers are given for bows, a two-handed grip, breaking, disarming,
    entangling, piercing armour or passing a shield.

- name: The lance's footnote
  sort: Gap
  text: |
    The Min ST of the [[Lance]] is marked with a footnote that is lost. It probably concerned riding.
    No bonus for a charge is given.

- name: Coverage and blocking
  sort: Gap
  text: |
    No rule uses coverage. Nothing says how much the [[skill:Shield]] skill adds to Defense, whether
    a shield's DR adds to armour's, or which roll takes the [[Large Shield Penalties]].

- name: Odd figures for armour
  sort: Reading
  text: |
    Some figures look like slips, and are kept. The [[Heavy Leather Vest]] may be meant to weigh
    21 lb. [[Padded Cloth]] costs and weighs more than [[Supple Leather]] and stops less. The
    source's descriptions promise more protection than its DRs give; the DRs stand.
