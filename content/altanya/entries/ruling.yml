- name: Adding the skill
  sort: Reading
  text: |
    The source's rule for a [[Check]] names only the d12, yet its targets run far past 12. You add
    your level, as it says to do for [[Persuasion]]. Attributes work in the same way.

- name: Ties
  sort: Reading
  text: |
    No rule covers equal totals. Here the defender wins, so a tied blow in [[Melee]] is parried and
    a tied [[Persuasion Contest]] changes nobody's mind. The DM breaks a tie in [[Initiative]], and
    says whether to roll it again later in the fight.

- name: Halves
  sort: Reading
  text: |
    The source rounds only once, for [[Insight and Backlash]]. Round down everywhere else too: for
    a called shot, a lost hand, the [[Split at 20]] and a [[Spell]]'s spread. A called shot halves the [[Attack]] attribute, before the die, aiming and other bonuses are
    added.

- name: Whose tiers are whose
  sort: Reading
  text: |
    The source's lists of tiers have lost their headings. Each is matched to a skill by what it
    says and by its place in a roughly alphabetical run. Three matches are less than certain:

    - The one list for weapons is known to fit [[Sword]]. It is given to every weapon skill, with
      least confidence for [[Bow]] and [[weapon_skill:Sling]].
    - The extra attacks of [[sleeper:Unarmed Combat]] could belong to [[Throwing]].
    - [[Armor Repair]] is not marked as a sleeper, but the first list can hardly be anything else.

- name: Sleepers that are rolled
  sort: Reading
  text: |
    Sleepers are said to do nothing at low levels, but [[First Aid]], [[Armor Repair]] and
    [[Weapon Repair]] each describe a roll that anyone with the skill can make. The descriptions
    win. Make an ordinary [[Check]] against the DM's target number.

- name: Relief and bonus
  sort: Reading
  text: |
    A larger modifier replaces a smaller one, but the armor skills give two sorts. In
    [[Fighting in Armor]] you keep the best relief and the best bonus. So the last tier of
    [[Medium Armor]], which names only a bonus, keeps the relief of the tier before.

- name: Two kinds of Unarmed Combat
  sort: Reading
  text: |
    The source lists both an [[attribute:Unarmed Combat|attribute]] and a
    [[sleeper:Unarmed Combat|sleeper skill]] of this name. You add the first to your roll, and the
    second unlocks tiers. The DM decides how the attribute follows from [[Attack]], if it does.

- name: Attack and weapon skill
  sort: Reading
  text: |
    You add [[Attack]] or [[Parry]] to the die, and not your level with the weapon. The weapon skill
    is what entitles you to that number and your other bonuses. Penalties apply with or without it.

- name: What an 11 raises
  sort: Reading
  text: |
    One passage rewards the skill that was rolled, and another rewards [[Attack]] or [[Parry]]. In
    [[Learning in Battle]] the point goes to the number that you added to the die, for the hand
    that you used. The DM decides whether weapon skills can grow so too. The gain is not a purchase,
    so the limit on [[Raising a Level]] leaves it alone. With [[Improved Critical]], an 11 can be
    both a lesson and a critical hit.

- name: Attacks in a round
  sort: Reading
  text: |
    Fighters attack in alternate rounds, yet tiers promise so many attacks "a round". Count only the
    rounds in which it is your turn to attack, and count blocks likewise.

- name: Working out damage
  sort: Reading
  text: |
    [[Damage]] adds all of your [[Strength]], for missiles too, and stops at 0. The point for a
    two-hand grip goes only to weapons that can be held either way. A critical has to hit, since
    the source lets one be blocked. It doubles what is left after armor, though the source gives no
    order. The DM decides whether it stacks with the doubling that a weapon skill grants.

- name: Aims and throws
  sort: Reading
  text: |
    The bonus for aiming shares a sentence with called shots. Here any [[Missile Attack]] can earn
    it, called or not. Thrown weapons count as missiles, since the source calls a [[Dart]] one.

- name: Names for spears
  sort: Reading
  text: |
    The skills speak of short and long spears, and the weapon list of small and large ones. They are
    read as the same two weapons, so a [[Small Spear]] can be thrown.

- name: The mounted cap
  sort: Reading
  text: |
    [[Mounted Combat]] both limits your [[Attack]] and adds to it. In [[Fighting Mounted]] the cap
    comes first and the bonus goes on top.

- name: Outnumbered
  sort: Reading
  text: |
    The penalty for [[Several Foes]] has lost its heading. It is read as a rule for fighting them
    hand to hand, separate from shooting into a melee. The DM decides whether it falls on attacks,
    parries or both.

- name: The off hand
  sort: Reading
  text: |
    The wording of the [[Split at 20]] gives the off hand both a half and three quarters. Its
    example leaves a quarter of the old number, and the example wins. [[Attack]] and [[Parry]] split
    separately, each on reaching 20.

- name: Reloading
  sort: Reading
  text: The extra attacks of the [[Bow]] skill do not speed up a [[Large Crossbow]].

- name: Useless parts
  sort: Reading
  text: |
    In [[Taking a Wound]], a part is useless on reaching its limit, and not only below it.
    The source speaks of a useless arm when it bars [[Natural Healing]]; here that goes for every
    location. Even the last tier of [[First Aid]] cannot restore such a part.

- name: Wear and repair
  sort: Reading
  text: |
    The source calls wear on armor permanent, yet lets a [[Repair]] return its crit points. These
    are read as the same points, gone until someone mends them. After the day's one complete mend,
    a master of [[Armor Repair]] falls back on the tier before.

- name: Coins
  sort: Reading
  text: |
    The source gives no exchange rates. Count
    `= entry("Saddle").cost / "1 silver"` silver to the gold and
    `= entry("Backpack").cost / "1 copper"` copper to the silver. The prices of [[Rope]] fit the
    first, and those of the [[Candle]] suggest the second. The figure for [[Boots and Gloves]] is
    read as a price, in a coin that the DM must choose.

- name: What casters can do
  sort: Reading
  text: |
    One line limits a [[Magician]] to dealing damage, while others allow illusions and set magic no
    bounds. It is read as a ban on healing and nothing more.

- name: Rolling under
  sort: Reading
  text: |
    A [[Spell]] fails on its number exactly, so a beginner at 1% cannot succeed. A roll of 1 still
    raises the skill. Magic is a percentile skill of its own, and never uses the d12.

- name: Losing half
  sort: Reading
  text: |
    In [[Insight and Backlash]] it is the loss that rounds down, so a skill of 39 falls to 20. If
    your table rounds what remains, it falls to 19.

- name: Starting out and advancing
  sort: Gap
  text: |
    The source gives no starting attributes, skills, points or money, beyond a hint that skills
    begin at 1. Nor does it price [[Raising a Level]], except for magic. The DM sets all of these.

- name: Lessons and research
  sort: Gap
  text: The time, cost and gain of [[Training]] are not given, and research has no rule at all.

- name: The lost hit chart
  sort: Gap
  text: |
    Of the [[Hit Chart]], only the feet survive, and a scrap of the character sheet supplies the
    [[location:Chest]]. The other fourteen faces of the die are lost, with the health of every other
    location. The key to the armor table names the head, neck, belly, arms and legs, so the sheet
    lists them with empty boxes, taking limbs one side at a time as the feet are. Its spare lines
    are for hands, or whatever else your DM adds.

- name: Weapon statistics
  sort: Gap
  text: |
    The weapon table is lost, and with it every damage figure, crit point and price. Nothing gives
    ranges or unarmed damage. The DM supplies these; the figures in this book's examples are only
    illustrations. A weapon's hands are shown only where its
    description gives them. A plain knife and an ordinary arrow are mentioned but never described.

- name: Weapons with no skill
  sort: Gap
  text: |
    No skill claims the [[Blowgun]], [[Gauntlet]], [[Spiked Gauntlet]] or [[Machete]]. The DM
    assigns them, and says whether [[Throwing]] is learned weapon by weapon or once for all.

- name: Armor statistics
  sort: Gap
  text: |
    The tables of armor, helmets and shields are lost. The DM supplies each one's defense value,
    coverage, penalties, crit points and price, and says whether a suit is light, medium or heavy.
    The one clue is that [[Padded]] protects as [[Leather]]
    does.

- name: Unnumbered penalties
  sort: Gap
  text: |
    The DM decides the penalty for swinging furniture without [[Brawling]], the chance that a
    [[Machete]] breaks, and how much a [[Medium Shield]] or [[Large Shield]] hampers bow fire. The
    source does not say whether that means the bearer's shots or an enemy's.

- name: Stopping a missile
  sort: Gap
  text: |
    The source does not say whether a [[Missile Attack]] can be parried, or whether a shot that
    snaps its string still flies. Unless the DM rules otherwise, go by the total alone. No die is
    named for a [[Stray Shot]], so use any that gives everyone an equal chance.

- name: Two weapons and extra attacks
  sort: Gap
  text: |
    [[Two-Weapon Fighting]] refers you to the [[Split at 20]], which needs no such skill. Both
    stand, as separate routes to using both hands. The DM decides what the skill's level does, and
    whether either route stacks with the extra attacks of a sleeper.

- name: Doctors and surgery
  sort: Gap
  text: |
    A doctor can treat a useless part, and high levels of [[First Aid]] allow surgery, but neither
    has a rule or a price.

- name: Carrying
  sort: Gap
  text: |
    The drawing of a backpack that showed how much you can carry is lost. There are no item weights,
    and no penalty for a load except in a [[Swimming Check]].

- name: Spell damage
  sort: Gap
  text: |
    The DM decides whether armor reduces a [[Spell]], and whether the half that spreads falls on
    each other location or is shared among them.

- name: The price of other spells
  sort: Gap
  text: |
    Only damage has a price in a [[Spell]], and a [[Cleric]]'s harmful touch pays it. Healing and
    summoning have none, so the DM sets theirs as for any spell that deals no damage.
