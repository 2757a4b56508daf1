- name: Quick Draw
  emblem: icon:quick-slash
  requires:
    - agility >= 16
    - weapon_skill >= 4
  text: |
    You may draw a one-handed weapon and strike with it, or throw it, in one round. You also keep
    your Dodge and Parry in a round when you ready a two-handed weapon, a pair of weapons, or a
    weapon and shield.

- name: Improved Quick Draw
  emblem: icon:sword-array
  requires:
    - agility >= 16
    - has("Quick Draw")
  text: |
    In one round you can draw and throw as many as three weapons. Or you can ready a two-handed
    weapon, a pair of weapons, or a weapon and shield, and still both attack and defend.

- name: Melee Throw
  emblem: icon:thrown-knife
  requires:
    - agility >= 18
    - skills["Thrown Attack Skill"].points >= 10
    - weapon_skill >= 10
    - text: that Weapon Skill with both the melee weapon and the thrown one
    - has("Improved Quick Draw")
  text: |
    In melee, trade one of your attacks for a throw at +2 to hit. With a hand free, you draw a
    second weapon and throw that. Or, free hand or not, hurl the one that you hold, draw another,
    and fight on with it.

- name: Mounted Archery
  emblem: icon:cavalry
  requires:
    - skills["Mounted Skill"].points >= 5
    - test: any(w.skill >= 5 and w.weapon.reload != none for w in weapons)
      text: Weapon Skill 5+ with a ranged weapon
  text: |
    You can shoot long bows from the saddle, and your penalty for shooting from a mount is halved.
    Reloading takes its usual time at the horse's normal speed, and twice that at a run.

- name: Improved 2 Weapon Fighting
  emblem: icon:crossed-sabres
  aliases: [Improved Two Weapon Fighting]
  requires:
    - agility >= 16
    - strength >= 17
    - weapon_skill >= 3
    - text: two one-handed weapons, with that Weapon Skill in each
  text: |
    Your off hand adds its Strength or Agility bonus to damage. Both weapons give their whole Parry
    Skill figure, and you gain a further +3 Parrying Skill.

- name: Masterful 2 Weapon Fighting
  emblem: icon:dervish-swords
  requires: has("Improved 2 Weapon Fighting")
  text: |
    When both weapons hit together, treat their damage as one blow for [[injury#Massive Damage]].

- name: Improved Shield Fighting
  emblem: icon:shield-bash
  requires:
    - agility >= 16
    - strength >= 16
    - weapon_skill >= 3
    - skills["Parrying Skill"].points >= 3
    - text: a one-handed weapon and a shield
  text: |
    Gain +5 Parrying Skill. You can strike with a Small shield and keep its Defense and Parry
    figures. The blow counts as unarmed, unless the shield lists damage of its own. You may make it
    as part of a shield rush, which otherwise costs all your attacks. A Medium or Large shield can
    strike only during a rush.

- name: Masterful Shield Fighting
  emblem: icon:attached-shield
  requires: has("Improved Shield Fighting")
  text: |
    After a successful shield rush has hurt a foe and driven them back, you may go on to your usual
    attacks for the round. A Medium shield now strikes as freely as a Small one. Gain +1 Critical
    Defense.

- name: Counter Attack
  emblem: icon:sword-clash
  requires: perception >= 16
  text: |
    When a foe with longer reach than yours attacks and misses, take +2 to Melee Attack as they
    overextend. It works once on each opponent, and never in your first round against them.

- name: Improved Counter Attack
  emblem: icon:saber-slash
  requires:
    - has("Counter Attack")
    - willpower >= 20
    - level >= 7
  repeatable: yes
  text: |
    Once a round, the moment a melee weapon hits you, strike back with a free ordinary attack,
    unless the blow stunned or felled you. If you hit, you can break off the foe's [[Combo Attack]].
    Each further time you take this feat adds one counter a round.

- name: Parry-Thrust
  emblem: icon:piercing-sword
  aliases: [Parry Thrust]
  requires:
    - agility >= 16
    - strength >= 16
    - skills["Parrying Skill"].points >= 6
    - has("Counter Attack")
    - text: two weapons, or a shield
  repeatable: yes
  text: |
    Once a round, a successful Parry in melee earns you a free attack on that foe, with no Strength
    bonus to its damage. Each further time you take this feat adds one such attack a round.

- name: Riposte
  emblem: icon:fencer
  requires:
    - agility >= 18
    - skills["Dodging Skill"].points >= 6
    - has("Counter Attack")
  repeatable: yes
  text: |
    Once a round, a successful Dodge in melee earns you a free attack on that foe, with no Strength
    bonus to its damage. Each further time you take this feat adds one such attack a round.

- name: Rapid Reload
  emblem: icon:crossbow
  requires:
    - agility >= 16
    - test: any(w.skill >= 6 and w.weapon.reload != none for w in weapons)
      text: Weapon Skill 6+ with a ranged weapon
  repeatable: yes
  text: |
    Name one type of ranged weapon. You reload it in half the time. Take the feat again for another
    type.

- name: Power Attack
  emblem: icon:sword-slice
  requires:
    - strength >= 18
    - skills["Melee Attack Skill"].points >= 3
    - test: any(w.weapon.hands == 2 and w.weapon.weight >= "5 lb" for w in weapons)
      text: a two-handed weapon of 5 lb or more
  text: |
    A blow meant to smash through a guard. Against a Parry, add your Strength bonus to Melee Attack.
    Against a Dodge you add nothing, and the foe's Dodge bonus is doubled. A hit adds twice your
    Strength bonus to damage, in place of one and a half times.

    You cannot move in that round. The blow must be your last of the round, and takes the usual
    penalty for any that came before.

- name: Tremendous Blow
  emblem: icon:hammer-drop
  requires:
    - has("Power Attack")
    - skills["Melee Attack Skill"].points >= 15
    - test: >-
        any(w.skill >= 15 and w.weapon.hands == 2 and w.weapon.weight >= "5 lb" for w in weapons)
      text: Weapon Skill 15+ with a two-handed weapon of 5 lb or more
  text: |
    Announce this a round ahead, and spend that round winding up: you may move and Dodge, but not
    attack or Parry, and anyone watching knows what is coming.

    It is then your first attack of the round. Treat it as a [[Power Attack]] that adds one and a
    half times your Strength bonus against a Parry, and double all its damage. See
    [[First and last blow]].

- name: Precision Attack
  emblem: icon:bullseye
  requires:
    - perception >= 18
    - skills["Melee Attack Skill"].points >= 3
  text: |
    Make a careful melee strike that adds your Perception bonus to hit, and only half your Strength
    bonus to damage. It combines with no other attack.

- name: Check Swing
  emblem: icon:halt
  requires:
    - agility >= 16
    - skills["Melee Attack Skill"].points >= 3
  text: |
    You hold your blow until the foe commits. If they Dodge, your Agility bonus counts twice toward
    Melee Attack. If they Parry, their Parry bonus is doubled.

- name: Vital Shot
  emblem: icon:heart-inside
  requires:
    - perception >= 18
    - >-
      skills["Melee Attack Skill"].points >= 3 or skills["Thrown Attack Skill"].points >= 3 or
      skills["Ranged Attack Skill"].points >= 3
  text: |
    Spend a full round on one attack at −3 to hit, aimed where it will hurt most. It adds your
    Perception bonus to damage, or twice that bonus with a ranged weapon.

- name: Evasive Grappler
  emblem: icon:evasion
  requires: agility >= 16
  text: Add your Agility bonus when you resist a grapple.

- name: Head-butt
  emblem: icon:gooey-impact
  aliases: [Head Butt]
  requires: skills["Grappling Skill"].points >= 10
  text: |
    You can butt a foe's face as you go for a takedown, resolving the butt first. You can also do it
    while you have the advantage in a grapple, in place of your other attacks. It is an unarmed
    attack, settled by a [[Grapple Check]]. Losing does no harm, unless the foe has this feat too
    and so butts you.

    - It deals `dice: 1d6!` bludgeoning plus half your Strength bonus, or `dice: 1d8!` plus the same
      in a metal helmet.
    - If you are bareheaded, you take half that damage yourself.
    - A face guard on the foe stops 5 points, and deals those 5 to you if you are bareheaded.
    - The damage counts double toward a stun, and taking the foe to 0 hit points gives a
      [[Head Wound]].

- name: Feint
  emblem: icon:double-face-mask
  requires:
    - perception >= 16
    - skills["Sneaking Skill"].points >= 5
  text: |
    Roll your Sneaking and Agility against the foe's Perception and whichever of Dodging or Parrying
    they chose. Win, and their first guard is wasted: your attack meets only the [[Guard Bonus]]
    that they have for a second attack, if any.

    With [[Tremendous Blow]], you may fake its wind-up and strike in that same turn, for +2 on the
    roll.

- name: Kick
  emblem: icon:high-kick
  requires:
    - agility >= 16
    - strength >= 16
    - test: armour.class in ["Unarmoured", "Light"]
      text: Light armour or none
    - test: weapon_points["Unarmed"].points >= 2
      text: Weapon Skill 2+ unarmed
  text: |
    Each round you have one extra unarmed attack with your foot, even if you are already fighting
    with your fists. It takes the usual penalty for a later attack.

- name: Push Kick
  emblem: icon:boot-kick
  requires: has("Kick")
  text: |
    When your kick hits a standing foe, you may halve its damage to make an opposed Strength check.
    The damage stays halved whoever wins, and your win sends the foe back 5 feet.

    Driven onto an obstacle, they trip unless they pass an Agility check, at a penalty equal to your
    margin. Driven into another person, both make that check: failure counts as being stunned, and
    failure by more than 5 as being knocked down.

- name: Back Attack
  emblem: icon:backstab
  requires:
    - perception >= 14
    - skills["Sneaking Skill"].points >= 5
    - test: class != "Paladin"
      text: not a Paladin
  text: |
    Your first [[tactics#Flanking|flanking]] attack of a round also adds your Sneaking bonus to
    Melee Attack. Later ones are ordinary flanking attacks.

- name: Melee Expert
  emblem: icon:swordman
  requires:
    - perception >= 16
    - agility >= 16
  text: |
    Each attack on you after the first in a round lowers your [[Defense]] by 2, where others lose 4.
    Gain +1 Critical Defense.

- name: Dueling Expert
  emblem: icon:duel
  requires:
    - perception >= 16
    - agility >= 16
  text: |
    You may give one foe your whole attention, provided nothing else is going on within 10 feet.
    Against them you have +3 to Base Defense and to resisting takedowns, and their threat range is 1
    less. Against missiles from anyone else, your Base Defense is 3 lower.

- name: Mounted Combat Expert
  emblem: icon:mounted-knight
  requires: skills["Mounted Skill"].points >= 10
  text: |
    In the saddle, your Dodge bonus is not halved, and your Mounted bonus counts toward both Dodge
    and Parry. It also adds to your melee damage.

- name: Improved Trip
  emblem: icon:tripwire
  requires:
    - agility >= 19 or strength >= 19
    - test: any(w.skill >= 10 and w.weapon.trip != none for w in weapons)
      text: Weapon Skill 10+ with a tripping weapon
  text: |
    You may [[tactics#Trip/Knock over Attack|trip]] as part of a charge. Or, when a full-round trip
    succeeds, you may spend your remaining attacks on the fallen foe.

- name: Masterful Trip
  emblem: icon:foot-trip
  requires:
    - agility >= 20 or strength >= 20
    - test: any(w.skill >= 20 and w.weapon.trip != none for w in weapons)
      text: Weapon Skill 20+ with a tripping weapon
    - has("Improved Trip")
  text: |
    Tripping one foe gives you a free trip attempt on another within reach. Any attacks that you
    have left may go to either of the fallen.

- name: Tough as Nails
  emblem: icon:nails
  requires: willpower >= 19 or vitality >= 19
  text: |
    Gain 4 maximum hit points and +1 Critical Defense. You have +3 on every [[Stun Check]], and on
    the Willpower and Vitality checks for [[Dying]].

- name: Critical Appraisal
  emblem: icon:magnifying-glass
  requires:
    - perception >= 17
    - level >= 3
  repeatable: yes
  text: |
    Once a round, as a free action, roll your Perception against the Willpower of a foe whom you can
    watch fighting. Win, and you learn one number that came into play that round: their hit points
    if they were hurt, Defense if they were attacked, or the Melee Attack, Ranged Attack or Damage
    of an attack that they made. Each further time you take this feat adds one appraisal a round.

    Outside a fight, a minute's clear view tells you how a person's level compares with yours:

    - **Harmless:** 4 or more lower.
    - **Dangerous:** 2 or 3 lower.
    - **Your match:** from 1 lower to 2 higher.
    - **Out of your league:** higher still.

    If they are disguised or hiding their skill, first win a roll of your Sneaking and Perception
    against their Sneaking and Willpower.

- name: Anticipation
  emblem: icon:awareness
  requires: has("Critical Appraisal")
  text: |
    Win a roll of your Perception against a foe's Willpower to learn their next move just before
    they make it, such as which feat they will attack with, or whether they will Dodge or Parry. You
    have one try on each opponent for every 5 of your levels; see [[Uses per day]].

- name: Sweeping Attack
  emblem: icon:axe-swing
  requires:
    - weapon_skill >= 6
    - test: any(w.weapon.slashing != none or w.weapon.bludgeoning != none for w in weapons)
      text: a slashing or bludgeoning weapon
  text: |
    Swing in a wide arc, clockwise or the other way, attacking in turn each foe in reach whose own
    reach is shorter than yours. The sweep ends at the first hit. It is at −2 to Melee Attack and
    adds half your Strength bonus to damage.

    You can sweep once a round at most, and not in a round when you move. A foe whom it threatens
    gets only +3 for flanking you.

- name: Improved Critical
  emblem: icon:deadly-strike
  requires:
    - perception >= 18
    - has("Feint") or has("Power Attack") or has("Back Attack") or has("Precision Attack")
  text: |
    Your threat range is 2 wider on a [[Feint]], [[Power Attack]], [[Tremendous Blow]],
    [[Back Attack]] or [[Precision Attack]].

- name: Weapon Mastery
  emblem: icon:swords-power
  requires:
    - weapon_skill >= 10
    - text: 24 hours of practice with the weapon
  repeatable: yes
  text: |
    Pick one individual weapon. With that very weapon you have +1 to hit, +2 damage and +1 threat
    range.

    To move your mastery to another, use no other weapon for its purpose until you next gain a
    level, and practise with it for 24 hours in all. The old weapon then loses the benefit, unless
    you take this feat again.

- name: Armour Mastery
  emblem: icon:chest-armor
  requires:
    - skills["Dodging Skill"].points >= 10 or skills["Parrying Skill"].points >= 10
    - text: 24 hours of practice in the suit
  repeatable: yes
  text: |
    Pick one individual suit. In it you have +1 Base Defense and +1 DR of every type, and each of
    its penalties is 2 smaller. You may include a helmet, whose Perception penalty is then 2 smaller
    too. Mastery passes to a new suit just as [[Weapon Mastery]] does.

- name: Tumble
  emblem: icon:acrobatic
  requires:
    - agility >= 20
    - skills["Athletic Skill"].points >= 5
  text: |
    Win an opposed check of Agility and Athletic Skill to slip past a foe, get up beside one, or
    disengage, without giving a free attack.

- name: War Cry
  emblem: icon:shouting
  requires: willpower >= 18
  text: |
    As an attack action, you bellow at every foe who can hear within 30 feet, and at one up to 60
    feet off whose eye you catch. Each who loses an opposed Willpower check is unnerved, and has −3
    on melee, thrown and ranged attacks next round. Cries do not stack, and a person is affected
    once a day at most.

- name: Intimidating Glare
  emblem: icon:angry-eyes
  requires:
    - willpower >= 18
    - level >= 3
  text: |
    As a free action, fix your stare on one foe within 30 feet who is aware of it. Hold it for a
    round, and at the start of your next turn make an opposed Willpower check. If they lose, they
    have −3 on all attacks and takedown attempts until you look away or they win such a check.

    While you glare, your Perception is 9 lower (−3 to its bonus) for everything but that foe.

- name: Inner Strength
  emblem: icon:inner-self
  requires: willpower >= 20
  text: |
    Declare this just before any use of Strength, such as a blow, a Parry or a heave at a door. For
    that one effort, your Willpower bonus counts as extra Strength bonus. The strain hurts you, and
    more with each use until you rest for eight hours; see [[Fatigue of Inner Strength]].

- name: Damage Absorption
  emblem: icon:armor-punch
  requires:
    - level >= 5
    - vitality >= 20 or agility >= 20
  repeatable: yes
  text: |
    You roll with every blow, and take 3 less from all piercing, slashing and bludgeoning damage. It
    is no help against poison, heat, cold, fatigue, suffocation, hunger, thirst and the like. You
    may take it again for 3 more, but only 5 levels after the last time.

- name: Disarm
  emblem: icon:drop-weapon
  requires:
    - test: (agility >= 19 and strength >= 14) or (agility >= 14 and strength >= 19)
      text: Agility or Strength 19+, and the other 14+
    - has("Parry-Thrust")
    - skills["Parrying Skill"].points >= 12
  text: |
    After a successful Parry, from your second round against that foe onward, you may give up next
    round's attack to make an opposed check. Each of you picks Agility or Strength. If you win, the
    weapon that they struck with falls, and they must spend their next turn recovering it or drawing
    another. On later tries in the same fight, their bonus is doubled.

- name: Sunder
  emblem: icon:sword-break
  requires:
    - agility >= 18
    - strength >= 18
    - skills["Melee Attack Skill"].points >= 12
    - weapon_skill >= 12
    - test: >-
        any((w.weapon.slashing != none or w.weapon.bludgeoning != none) and w.weapon.weight >=
        "3 lb" for w in weapons)
      text: a slashing or bludgeoning weapon of 3 lb or more
  text: |
    Declare before rolling that you strike at the foe's weapon or shield. You have +5 to hit, but
    only a total high enough to threaten a critical does anything. Then the item loses durability
    equal to half your bludgeoning damage, or a quarter of your slashing damage. The threat needs
    no confirming.

- name: Sundering Parry
  emblem: icon:shattered-sword
  requires:
    - has("Sunder")
    - skills["Parrying Skill"].points >= 14
    - perception >= 18
  text: |
    Parry at −3 Defense. If the attack still misses, the foe's weapon takes [[Weapon Wear]] as
    though they had fumbled.

- name: Highly Skilled
  emblem: icon:skills
  repeatable: yes
  text: You have 5 more skill points to spend at this level, within the usual limits.

- name: Extra Feat
  emblem: icon:upgrade
  text: |
    Give up 6 skill points at this level, and choose two other feats along with this one.

- name: Wounding Blow
  emblem: icon:ragged-wound
  text: |
    Strike at −3 to Melee Attack. If the hit leaves the foe at 0 hit points or fewer, you name their
    wound, and they escape it only by rolling 6 on a d6.

- name: Combo Attack
  emblem: icon:spinning-sword
  requires: weapon_skill >= 15
  text: |
    As a full-round attack, keep striking one foe for as long as you keep hitting. The usual
    penalties for multiple attacks do not apply. Each blow after the first is instead 1 harder than
    the last, and deals half damage. One miss ends the run.

- name: Improved Combo Attack
  emblem: icon:crossed-slashes
  requires:
    - has("Combo Attack")
    - weapon_skill >= 30
  text: |
    You may begin a [[Combo Attack]] after your ordinary attacks, with the usual multiple-attack
    penalty on its first blow alone. If the target is put out of the fight, you can carry the combo
    to another foe at hand, and again take that penalty on the first blow.

- name: Stunning Blow
  emblem: icon:knocked-out-stars
  requires:
    - strength >= 18
    - skills["Melee Attack Skill"].points >= 9
    - test: >-
        any((w.weapon.slashing != none or w.weapon.bludgeoning != none) and w.weapon.weight >=
        "3 lb" for w in weapons)
      text: a slashing or bludgeoning weapon of 3 lb or more
  text: |
    Declare this before you attack. The blow deals half damage, but counts as double damage for the
    [[Stun Check]].

- name: Ghost Step
  emblem: icon:ghost
  requires:
    - agility >= 20
    - skills["Dodging Skill"].points >= 12
    - skills["Sneaking Skill"].points >= 12
  text: |
    When you Dodge a two-handed weapon, you can use it as a screen to take a free 5-foot step, back
    or to the side, that its wielder does not notice until your next turn. On that turn you may make
    a free flanking attack or disengage freely. Each foe falls for it once a battle.

- name: Consummate Warrior
  emblem: icon:laurels
  requires:
    - text: a teacher who has the Trainer feat
  repeatable: yes
  text: |
    This feat does nothing now. When you would next gain a feat, you may pick one from another
    class. You must meet its requirements, and train for 8 hours or more with a [[Trainer]] who
    knows it. Take this again for each such feat.

- name: Sure-Footed
  emblem: icon:boots
  aliases: [Sure Footed]
  requires:
    - strength >= 16
    - agility >= 16
  text: |
    You have +3 on any roll to keep your feet or your seat: against takedowns, trips and knockdowns,
    and when balancing, climbing or riding.

    The bonus prevents the fall and nothing else. A stun still happens if it would have without the
    +3. Having resisted a takedown, you may reverse it only if you won by more than 3. Holds that
    need no takedown, such as a [[Bear Hug]] or [[Rear Naked Choke]], ignore the bonus. If their
    user tries to bring you down too, and you win by 3 or less, they may still apply the hold
    standing.

- name: Trainer
  emblem: icon:teacher
  requires: perception >= 18
  text: |
    You can teach any feat that you have known for 3 levels or more, in 8 unbroken hours. The pupil
    must meet its requirements, and can gain just one extra feat like this at each level.

- name: Lucky
  emblem: icon:clover
  text: |
    Once a week, before a skill check or attack, you may roll `dice: d6` in its place. On 3 or more,
    the roll counts as the highest possible. You may spend it instead on a foe's attack against you,
    which then counts as the lowest possible, and so is a [[Fumbles|fumble]] too.

- name: Favoured Enemy
  emblem: icon:human-target
  repeatable: yes
  text: |
    Pick one of the [[Enemy Types]]. Against it you have +1 to Base Defense, Melee Attack, threat
    range and Critical Defense. Take the feat again for a new type or the same one.

- name: Versatile
  emblem: icon:swiss-army-knife
  requires:
    - skills["Melee Attack Skill"].points >= 15 or skills["Ranged Attack Skill"].points >= 15
    - weapon_skill >= 15
  repeatable: yes
  text: |
    Choose melee weapons or ranged weapons. You gain 1 point, and so proficiency, with all of them
    that have no Weapon Skill penalty. Take the feat a second time for the other group.

- name: Quick Study
  emblem: icon:open-book
  requires: has("Versatile")
  text: |
    Pick a new type of weapon. You start it with three quarters of the points that you have in your
    best, and may spend more at the same level.
