- name: Dying
  text: |
    At 0 hit points you pass out and start to bleed.
  inputs:
    hit_points: {type: integer, default: -3, max: 0}
    bandaged: {type: boolean, label: Just bandaged, default: false}
    iron_will: {type: boolean, label: Iron Will, hint: The check was passed, default: false}
    constitution: {type: integer, default: 14, min: 1, from: sheet.constitution}
  steps:
    dead_at: -constitution if iron_will else -10
    dead:
      formula: hit_points <= dead_at
      text: |
        **Lose a hit point each round.** At −10 you are dead.
    standing: iron_will and not dead
    rounds_left:
      formula: 0 if dead else 10 if bandaged else hit_points - dead_at
      text: |
        **A bandage buys time.** Anyone can stop the bleeding by taking a round to tie one. You then
        have one turn, which is 10 rounds. Unless you are healed by then, you die anyway.
  show: [rounds_left, standing, dead]
  examples:
    - text: |
        An ogre leaves Brannoc at `= hit_points` hit points. His friends have `= rounds_left` rounds
        in which to reach him with a bandage.
      given: {hit_points: -3}
      expect: {rounds_left: 7}

- name: Attack Roll
  text: |
    Roll to hit as the base game says. A natural 20 is a [[Critical Hit]], and a natural 1 is a
    [[chapter:criticals|fumble]].
  inputs:
    needed: &needed
      type: integer
      label: Roll needed
      hint: On the d20, from your THAC0
      default: 11
      min: 2
      max: 20
    penalty: {type: modifier, label: Fumble penalty, default: 0}
  from_row:
    weapons: {penalty: row.penalty or 0}
  steps:
    die: d20
    total:
      formula: die + penalty
      text: |
        **Roll** `dice: d20`, with any penalty that a fumble has left on the weapon.
    critical: die == 20
    fumble: die == 1
    hit:
      formula: critical or (not fumble and total >= needed)
      text: |
        **You hit** if you reach the roll that you need.
  show: [hit, critical, fumble]

- name: Shot into a Melee
  text: |
    Use this when your target is fighting hand to hand.
  inputs:
    needed: *needed
    allies: {type: boolean, label: Allies in the melee, default: true}
  steps:
    die: d20
    fumble: die == 1
    hits_ally:
      formula: allies and die >= 2 and die <= 5
      text: |
        **Roll to hit.** A natural 2 to 5 strikes one of your allies, if you have any in the fight.
    lands:
      formula: die >= needed and not hits_ally
      text: |
        **Otherwise,** judge whether the roll hits as you always would.
    hits_target:
      formula: lands and d6 <= 2
      text: |
        **On a hit, roll** `dice: d6`. With 2 or less you strike the foe you aimed at. With more,
        you strike someone else, picked at random; the GM says whether that can be an
        [[Stray shots|ally]].
    hits_another: lands and not hits_target
  show: [hits_target, hits_another, hits_ally, fumble]
  examples:
    - text: |
        *Ysolde shoots at the ogre that stands over Brannoc. She needs `= needed`.*

        She rolls `= die`, a hit, but her d6 shows 5. The arrow finds one of the ogre's goblins
        instead.
      given: {needed: 11, die: 16, hits_target: false}
      expect: {hits_another: true}

- name: Shot from the Ranks
  aliases: [Marching order]
  text: |
    Use this when the party is in marching order and you shoot from behind its front rank.
  inputs:
    needed: *needed
  steps:
    die: d20
    fumble: die == 1
    hits_target:
      formula: die > 5 and die >= needed
      text: |
        **Roll to hit** as usual, except that you cannot hit with a natural 5 or less.
    miss: not hits_target and not fumble
    hits_ally:
      formula: miss and (die <= 5 or d3 == 1)
      text: |
        **A miss may strike an ally.** A natural 5 or less always does, unless it is a fumble. For
        any other miss, roll `dice: d3`, and it does so on a 1.
  show: [hits_target, hits_ally, fumble]
  examples:
    - text: |
        From the back of the corridor, Ysolde rolls `= die`. Brannoc has an arrow in his shoulder.
      given: {die: 4}
      expect: {hits_ally: true}
