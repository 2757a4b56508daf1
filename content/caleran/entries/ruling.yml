# Readings: the source is unclear, or disagrees with itself.

- name: The extra point
  sort: Reading
  text: |
    The source puts the +1 in its rule for humans. So in an [[Ability Score]] only a human gets it,
    once, on one score.

- name: Half a hit die
  sort: Reading
  text: |
    The minimum for levels 2 to 5 could mean a reroll, or apply to the total. In [[Hit Points]] each
    low die is simply raised to it. Later levels are not mentioned, so they roll as usual.

- name: Counting slots
  sort: Reading
  text: |
    Level 1 is not a multiple of three, but it adds nothing to the starting [[Proficiency Slots]].
    Childhood proficiencies come on top of those slots, and each has its own roll.

- name: Who can reach mastery
  sort: Reading
  text: |
    The source allows [[Mastery]] to clerics, whom it then abolishes, and to bards "with
    specialization". Here that means a [[Priest]], and a [[Bard]] whose kit gives mastery. Classes
    that it leaves off the list stop at [[Expertise]].

- name: Mastery with several classes
  sort: Reading
  text: |
    Multi-classing costs one "level" of mastery. Here that is one tier off the limit of your best
    class, and [[Expertise]] is never lost. A multi-classed [[Fighter]] can then reach
    [[High Mastery]], although the class's own rule keeps specialization for single-class fighters.
    If your table puts that rule first, being part fighter opens no tier.

- name: The Herald's choice
  sort: Reading
  text: |
    The source does not say when a [[Herald]] picks a benefit. Here it is when the character is
    made, as for a [[True Bard]].

- name: One spell fewer
  sort: Reading
  text: |
    [[Better Spell Progression]] takes off one spell "per level". That is read as each level of
    spell, down to none. The ordinary bard's maximum could limit spells cast or spells known, and
    the source does not say which. Count it here only if you take the first view.

- name: The table of schools
  sort: Reading
  text: |
    The table of [[chapter:magic|schools]] has lost its columns. Each row is divided into
    specialties and bans at the point where its commas break off. [[Neuromancers]] are banned from
    Conjuration although most of it is universal; the ban wins.

- name: Another school's spells
  sort: Reading
  text: |
    The penalty in [[Learning a Spell]] comes off the chance in percentage points. Universal spells
    belong to every school, so they escape it. A banned spell cannot be learned at all.

- name: Bleeding and bandages
  sort: Reading
  text: |
    The source stops the count at −10 without naming death. In [[Dying]] it is death. The turn that
    a bandage buys starts when it is tied, and it does the same for someone using [[Iron Will]].

- name: The limit of Iron Will
  sort: Reading
  text: |
    With a Constitution under 10, [[Iron Will]] brings death sooner than lying still would. The rule
    is applied as written.

- name: Firing into a melee
  sort: Reading
  text: |
    A word is missing where the source says whom a low roll strikes. It is "allies", as in the rule
    for marching order. In a [[Shot into a Melee]], the d6 is rolled for any shot that would hit,
    even with no ally in the fight. There and in a [[Shot from the Ranks]], a natural 1 is a fumble
    and nothing else.

- name: Dexterity rolls
  sort: Reading
  text: |
    The [[criticals#Fumbles|fumble tables]] call for a Dexterity "save" in some rows and a "check"
    in others. All of them are ability checks, with the modifier shown.

- name: Flung and dulled weapons
  sort: Reading
  text: |
    In [[Melee Fumbles]], rows 3 to 5 repeat all of row 2 with an easier check. Row 6 penalises
    hitting and "attack", which is read as damage to match rows 7 to 9. Those rows take the same
    [[Repair Time]]. Rows 7 to 13 mention no loss of this round's attacks, so there is none.

- name: Damaged bows
  sort: Reading
  text: |
    In row 1 of [[Bow Fumbles]] it really is a *passed* Strength check that does the harm. A bow's
    [[Repair Time]] has no unit, and is read in rounds, as for a blade. The shorter time for a
    bowyer or fletcher is read as the dice alone.

- name: Nicking yourself
  sort: Reading
  text: |
    [[Thrown Fumbles]] gives the harm as "damageX ROF". In [[Self-Inflicted Damage]] that is one
    roll of the weapon's damage, times its rate of fire.

- name: Getting up
  sort: Reading
  text: |
    [[Time to Stand]] can work out below 0, which counts as 0. The fall in [[Shield Fumbles]] has no
    time of its own, and borrows this one.

- name: Reeling behind a shield
  sort: Reading
  text: |
    Row 1 of [[Shield Fumbles]] lists the loss of the shield's AC last, after the fall. Here you
    lose it whether you fall or not. The source does not say for how long.

- name: Multipliers
  sort: Reading
  text: |
    Row 19 of [[Critical Hits]] calls its d10 a "modifier", and its last sentence trails off. It is
    read as a multiplier that rolls on after every 10, with only the first die raised to 4. In
    [[Severe Criticals]], "1d4+3x" and "3d6x" are multipliers too, and every 6 rolls on.

- name: Who suffers a severe critical
  sort: Reading
  text: |
    Row 14 of [[Severe Criticals]] takes attacks from "all opponents". That is read as any victim,
    spellcaster or not. The −4 in row 15 is on the blinded victim's own attacks. Row 16 never raises
    anyone's hit points.

# Gaps: the source is silent.

- name: What the base game supplies
  sort: Gap
  text: |
    Look in your AD&D books for whatever these rules only name: races, experience, THAC0, other hit
    dice (a multi-classed [[Fighter]]'s among them), spell progressions, the chance to learn a
    spell, thief skills, weapons and armour, reaction adjustments and item saves. The same goes for
    martial arts, a druid's shape change, and dark gifts and curses. Where an example uses such a
    number, it is only an illustration.

- name: What mastery gives
  sort: Gap
  text: |
    The source says who may reach each [[classes#Weapon mastery|tier]], and when. It gives no cost
    or effect for any of them, or for specialization.

- name: Proficiency details
  sort: Gap
  text: |
    The general proficiencies are not listed. Nothing says whether a [[Ranger]] spends slots on the
    class's proficiencies. [[Iron Will]] has no stated cost, ability or modifier.

- name: The priesthoods
  sort: Gap
  text: |
    No [[Priest]] of any god is described. The [[classes#Deities|deities' spheres]] are for paladins
    and rangers only, and are not marked as major or minor access.

- name: The elements
  sort: Gap
  text: |
    The [[Elemental]] school's specialties are marked "+20% total", with no word on what that adds
    to or how it is shared out. The note "opposing element" is read as a further ban, but the pairs
    are not listed.

- name: Sorting spells
  sort: Gap
  text: |
    No spells are listed under any category. Enchantment is universal while three schools ban Charm,
    so the GM must tell the two apart, and must also divide Alteration for [[Neuromancers]]. What a
    specialty does for a mage is not given.

- name: Rules for wild mages
  sort: Gap
  text: |
    The source promises different treatment for the [[Wild]] school, and marks it with an asterisk.
    The footnote is missing, and so is any list of bans.

- name: Stray shots
  sort: Gap
  text: |
    The source does not say whether allies are among the random victims of a [[Shot into a Melee]],
    whether a natural 20 can stray, or how to combine that rule with a [[Shot from the Ranks]]. The
    odds in this book let any hit stray.

- name: Fumble details
  sort: Gap
  text: |
    The [[criticals#Fumbles|fumble tables]] do not say how far magic and Strength shift a weapon's
    save, or which direction each face of the d8 stands for. Crossbows and slings have no table of
    their own. Some rows add to your "reaction" without saying what that is; as they are mishaps, it
    probably means that you act later.

- name: The lost bonus
  sort: Gap
  text: |
    Rows 1 to 5 of [[Severe Criticals]] give a bonus to attacks on the victim, but the number after
    the plus sign is missing. Other rows give +4, which may or may not be what was meant.

- name: Critical details
  sort: Gap
  text: |
    Nothing says whether a [[Critical Hit]] multiplies bonuses as well as dice. In
    [[Severe Criticals]], no length is given for unconsciousness, for blindness, or for the bonus in
    row 14.
