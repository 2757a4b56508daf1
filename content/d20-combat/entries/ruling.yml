# Readings: the source is unclear, or disagrees with itself.

- name: Ten groups or eleven
  sort: Reading
  text: |
    The source counts eleven categories of weapon, and later ten. Here the first ten are
    [[skills#Weapon groups|weapon groups]]. The eleventh is [[Mounted Combat]], whose ranks lift a penalty and add nothing to a
    roll.

- name: Being proficient
  sort: Reading
  text: |
    [[skills#Proficiency|Proficiency]] is never defined. Here it is one rank or more in the group,
    as the rule for clubs suggests.

- name: Untrained clubs
  sort: Reading
  text: |
    An untrained club gets "no attack bonus". That is read as no ranks; Dexterity still counts. The
    exception is for clubs alone, and not for the rest of [[Clubs, Maces, Flails, and Staffs]].

- name: Attributes and modifiers
  sort: Reading
  text: |
    The source adds an attribute's "modifier", its "bonus", its "rank" and the attribute itself by
    turns. Here Strength and Dexterity are each one number, added as it stands. Its summary leaves
    the other modifiers off the [[chapter:attacks|attack roll]], but the full rule is followed.

- name: Meeting the armor rating
  sort: Reading
  text: |
    Nothing covers a total that equals the armor rating. Here it [[chapter:attacks|hits]]. If your
    table rules otherwise, add 1 to the rating.

- name: Automatic results
  sort: Reading
  text: |
    The "2 or less" that always fails is the die, before anything is added. Automatic hits and
    misses also apply to the roll that confirms a [[attacks#Critical hits|critical hit]].

- name: What a critical doubles
  sort: Reading
  text: |
    A [[attacks#Critical hits|critical hit]] doubles one roll of the weapon's dice. Strength, magic
    and any other modifiers are then added once. The source names Strength for every critical, but a
    [[Missile Attack]] still gets none.

- name: Riding untrained
  sort: Reading
  text: |
    The source gives the penalty only for a rider with no [[Mounted Combat]] at all. Here it also
    applies with a weapon or mount that your ranks do not cover. It is separate from the penalty for
    lacking proficiency, so you can suffer both.

# Gaps: the source is silent.

- name: The missing groups
  sort: Gap
  text: |
    Numbers 1, 2, 8 and 9 have dropped out of the list of [[skills#Weapon groups|weapon groups]].
    Bows and crossbows have a rule for damage, but belong to no group that survives. Ranks work
    the same way in any group, listed or not.

- name: Weapon statistics
  sort: Gap
  text: |
    The descriptions of weapons are lost, with their damage, their ranges and any magical effects.
    No least [[attacks#Damage|damage]] is given for a hit. The GM sets each weapon's dice, and
    damage stops at 0.

- name: Armor and defense
  sort: Gap
  text: |
    The source breaks off at its heading for armor. Nothing says how to work out an armor rating, or
    what [[Combat Defense]] does. The GM sets each rating.

- name: Javelins from the saddle
  sort: Gap
  text: |
    The first rank of [[Mounted Training]] names two weapons, while later ranks bring whole groups.
    Whether it also covers the rest of [[Lances, Spears and Javelins]] is not said.

- name: Unarmed details
  sort: Gap
  text: |
    No damage is given for [[Natural Attacks]], and the descriptions of monsters are lost. The
    source does not say whether a pair of claws or punches takes one roll or two, or whether someone
    with no rank in [[Unarmed Combat]] is penalised.

- name: The rest of the game
  sort: Gap
  text: |
    There are no rules for initiative, hit points or the number of combat actions in a round. Nor is
    there a scale for attributes, a cost or limit for [[chapter:skills|ranks]], or a list of
    modifiers or of mounts.
