- name: Combat Positioning
  emblem: icon:footsteps
  class: Gladiator
  requires: perception >= 9
  text: |
    Outdoors against a lone foe, on a day of sun or wind, you put it in their face, and they have −1
    to Melee Attack.

    Once in a fight against each opponent, you may also steer them onto a root, a loose stone or
    some such thing. It happens on your turn and costs no attack. Roll your Sneaking and Perception,
    less the penalty for [[Footing]], against their Athletic Skill and their choice of Perception or
    Agility. If you win, they fall.

- name: Dirty Fighting
  emblem: icon:eyeball
  class: Gladiator
  requires:
    - perception >= 10
    - has("Kick")
  text: |
    Use your [[Kick]], at −2, to send sand, loose clay or mud into a foe's eyes. On a hit they have
    −4 to Melee Attack, to Defense and to resisting takedowns for the next round. If you kick first,
    the rest of this round's attacks benefit too.

- name: Dueling Mastery
  emblem: icon:duel
  class: Gladiator
  requires: has("Dueling Expert")
  text: |
    When [[Dueling Expert]] applies, you also have +3 to Melee Attack and +6 on your takedown
    attempts.

- name: Fast Grappler
  emblem: icon:grab
  class: Gladiator
  requires: has("Evasive Grappler")
  text: Your Agility bonus counts when you attempt a takedown, as well as when you resist one.

- name: Improved Grapple
  emblem: icon:hand-grip
  class: Gladiator
  requires:
    - has("Fast Grappler")
    - skills["Grappling Skill"].points >= 20
  text: |
    You may make all your melee attacks and then go for a takedown. The foe's free attack still
    comes.

- name: Ground and Pound
  emblem: icon:punch
  class: Gladiator
  requires:
    - has("Fast Grappler")
    - skills["Grappling Skill"].points >= 10
  text: With the advantage in a grapple, you may attack twice, if you try no hold that turn.

- name: Stunning Ground and Pound
  emblem: icon:knocked-out-stars
  class: Gladiator
  requires:
    - has("Ground and Pound")
    - skills["Grappling Skill"].points >= 15
  text: |
    If both blows of a [[Ground and Pound]] do damage, add them together for the [[Stun Check]]. A
    foe stunned in a grapple cannot try a reversal on their next turn, and defends at −3.

- name: Devastating Ground and Pound
  emblem: icon:punch-blast
  class: Gladiator
  requires:
    - has("Stunning Ground and Pound")
    - has("Mount")
    - skills["Grappling Skill"].points >= 20
  text: |
    From the [[feat:Mount|Mount]] you attack three times, and may add all three blows together for
    the [[Stun Check]].

- name: Improved Head-butt
  emblem: icon:broken-skull
  class: Gladiator
  requires:
    - has("Head-butt")
    - has("Devastating Ground and Pound")
    - skills["Grappling Skill"].points >= 25
  text: |
    With the advantage in a grapple, when the foe stops one of your attacks, you may trade all that
    remain for a [[Head-butt]]. Its damage counts double toward a stun as usual, and is added to
    that of your other blows.

- name: Rapid Transitions
  emblem: icon:cycle
  class: Gladiator
  requires:
    - has("Fast Grappler")
    - skills["Grappling Skill"].points >= 25
    - test: >-
        has("Guillotine Choke") + has("Neck Crank") + has("Omoplata") + has("Triangle Choke") +
        has("Arm Bar") + has("Knee Bar") + has("Ankle Lock") + has("Rear Naked Choke") >= 3
      text: any three submissions
  text: |
    When a foe resists one submission, flow into another that works from the same position. A failed
    [[Triangle Choke]] can become an [[Arm Bar]] or an [[Omoplata]], for instance, but not a
    [[Knee Bar]] or [[Rear Naked Choke]].

    You also have a free submission attempt after an ordinary grapple attack or any form of
    [[Ground and Pound]], whether from the [[feat:Mount|Mount]] or from plain advantage. The feat
    can be used with Mount itself too. See [[Submissions]].

- name: Shoot
  emblem: icon:charging-bull
  class: Gladiator
  requires: has("Fast Grappler")
  text: As you go for a takedown, win an opposed Agility check to deny the foe their free attack.

- name: Feint Shoot/Strike
  emblem: icon:double-face-mask
  class: Gladiator
  requires:
    - has("Shoot")
    - has("Feint")
  text: |
    Fake a takedown and strike, or fake a strike and take the foe down. Roll your Sneaking and
    Grappling against their Sneaking, Grappling and Perception. If you win:

    - **after a false takedown,** they can neither Dodge nor Parry your next attack;
    - **after a false strike,** they lose their free attack, and resist the takedown at −3.

- name: Slam
  emblem: icon:falling
  class: Gladiator
  requires: has("Fast Grappler")
  text: |
    Your successful takedown may deal `= lookup("Holds", "Slam").dice` plus your Strength bonus. If
    you have [[Head-butt]], you may try one along with it.

- name: Defensive Slam
  emblem: icon:shield-impact
  class: Gladiator
  requires: has("Slam")
  text: |
    You may also [[Slam]] a foe, [[Head-butt]] included, when you have resisted their takedown,
    [[Arm Bar]], [[Guillotine Choke]], [[Neck Crank]] or [[Triangle Choke]].

- name: Guillotine Choke
  emblem: icon:guillotine
  class: Gladiator
  requires: has("Evasive Grappler")
  text: |
    When you resist a takedown, you catch the foe by the throat. Each turn they take
    `= lookup("Holds", "Guillotine Choke").dice` plus your Strength bonus, and as much again in
    non-lethal damage, until they win a grapple check. It fails against plate armour worn with a
    full helm; see [[Submissions]].

- name: Neck Crank
  emblem: icon:neck-bite
  class: Gladiator
  requires: has("Guillotine Choke")
  text: |
    When you resist a takedown, you wrench the foe's neck. Each turn they take
    `= lookup("Holds", "Neck Crank").dice` plus your Strength bonus, until they win a grapple check.
    No armour prevents it.

- name: Guard
  emblem: icon:surrounded-shield
  class: Gladiator
  requires: has("Evasive Grappler")
  text: |
    Taken down and at the disadvantage, you have +4 on grapple checks to avoid damage and holds,
    unless the foe gains the [[feat:Mount|Mount]]. When you win the opening roll of a grapple, you
    may choose to pull guard, and lie beneath in this position.

- name: Omoplata
  emblem: icon:arm-bandage
  class: Gladiator
  requires: has("Guard")
  text: |
    From the [[feat:Guard|Guard]], try this shoulder lock in place of a reversal. Each turn it deals
    `= lookup("Holds", "Omoplata").dice` plus your Strength bonus, and the foe can do nothing but
    try to break it. If they do, you lie side by side and may rise together. If they reach 0 hit
    points, the shoulder comes out, which is an [[Arm Wound]].

- name: Sweep
  emblem: icon:foot-trip
  class: Gladiator
  requires:
    - has("Guard")
    - has("Mount")
    - skills["Grappling Skill"].points >= 15
  text: |
    From the [[feat:Guard|Guard]], win a grapple check to roll the foe over and end in the
    [[feat:Mount|Mount]].

- name: Triangle Choke
  emblem: icon:triangle-target
  class: Gladiator
  requires:
    - has("Guard")
    - has("Omoplata")
  text: |
    At the disadvantage, try this in place of a reversal, with a grapple check. Each turn it deals
    `= lookup("Holds", "Triangle Choke").dice` plus one and a half times your Strength bonus, and as
    much again in non-lethal damage.

    On their turn the foe may make an ordinary grapple attack, or try to escape with a grapple
    check, which leaves them standing and you on the ground. A foe with [[Slam]] may deal its damage
    as they escape. The choke fails against plate armour worn with a full helm; see [[Submissions]].

- name: Mount
  emblem: icon:throne-king
  class: Gladiator
  requires: has("Fast Grappler")
  text: |
    With the advantage, forgo damage and make a grapple check to straddle the foe. While you do,
    they have −3 on every grapple check and cannot try a [[Triangle Choke]].

- name: Arm Bar
  emblem: icon:arm
  class: Gladiator
  requires: has("Mount")
  text: |
    From the [[feat:Mount|Mount]], make a grapple check at `= lookup("Holds", "Arm Bar").apply`,
    which cancels the Mount's edge. If you fail, the foe escapes to their feet. It cannot be tried
    on [[Full Plate]].

    Once on, it deals `= lookup("Holds", "Arm Bar").dice` plus one and a half times your Strength
    bonus each round, until the foe wins a grapple check. They keep the Mount's −3 on that, and you
    have no penalty. At 0 hit points the damage stops and the arm breaks. It can hold no weapon or
    shield, their Strength bonus is halved for all checks, and they have a further −8 on grapple
    checks.

    If you let go, roll as for a takedown of your own to see how you both end up.

- name: Improved Arm Bar
  emblem: icon:broken-bone
  class: Gladiator
  requires:
    - has("Arm Bar")
    - has("Guard")
    - has("Omoplata")
  text: |
    You may declare an [[Arm Bar]] when a foe attacks you in your [[feat:Guard|Guard]], or a flying
    one when they try to take you down. Defend against their roll at −3. If you lose, you are hurt
    or taken down as usual.

    If you win, roll again at −3, without the Guard's bonus. A second win locks the hold until they
    escape. Otherwise they may stand up freely or grapple on.

- name: Knee Bar
  emblem: icon:kneeling
  class: Gladiator
  requires: has("Fast Grappler")
  text: |
    With the advantage, make a grapple check at `= lookup("Holds", "Knee Bar").apply`, with no help
    from a Mount. If you fail, the foe escapes to their feet.

    Once on, it deals `= lookup("Holds", "Knee Bar").dice` plus one and a half times your Strength
    bonus each round until the foe wins a grapple check, on which you have no penalty. In place of
    trying to escape, they may attack you, unarmed or with a grappling weapon.

    The damage stops at 0 hit points, when the leg breaks. Until it heals they have −10 Agility and
    −8 on grapple checks. Unaided, they move 5 feet a round and carry only the lightest load. If you
    let go, roll as for a takedown of your own to see how you both end up.

- name: Ankle Lock
  emblem: icon:leg
  class: Gladiator
  requires: has("Fast Grappler")
  text: |
    With the advantage, apply this with a grapple check. A foe who has this feat may try it back, so
    that you both hold one. Each turn it deals `= lookup("Holds", "Ankle Lock").dice` plus your
    Strength bonus, until the victim wins a grapple check and the fight returns to its feet. The
    damage stops at 0 hit points, when the ankle breaks for a [[Leg Wound]].

- name: Rear Naked Choke
  emblem: icon:slipknot
  class: Gladiator
  requires: has("Fast Grappler")
  text: |
    Apply this with a grapple check, either with the advantage or as a
    [[tactics#Sneak Attack|Sneak Attack]]. Each turn it deals
    `= lookup("Holds", "Rear Naked Choke").dice` plus your Strength bonus, and as much again in
    non-lethal damage. If the foe wins a grapple check, the fight returns to its feet, and their
    escape gives you no fresh try at it. It fails against plate armour worn with a full helm; see
    [[Submissions]].

- name: Melee Grappler
  emblem: icon:gladius
  class: Gladiator
  requires: has("Fast Grappler")
  text: |
    With the advantage in a grapple, you can still Dodge an outsider's melee attacks, with both
    skill and Agility.

- name: Expert Melee Grappler
  emblem: icon:trident
  class: Gladiator
  requires: has("Melee Grappler")
  text: |
    With the advantage in a grapple, half of the outside attacks that you Dodge strike the foe you
    hold. Roll for each.

- name: Human Shield
  emblem: icon:body-swapping
  class: Gladiator
  requires: has("Melee Grappler")
  text: |
    Engaged with two or more foes, win a grapple check against one to hold them upright in front of
    you. You may add a [[Rear Naked Choke]] if you know it.

    Against all the attacks of one other foe, work out your Defense from Grappling and Strength; it
    counts as a Dodge. An attack that misses you goes on to your captive, at −3 to hit and for full
    damage. They keep their Base Defense and may Parry, but cannot Dodge. You may Parry instead at
    no penalty, but only by letting go.
