- name: Dying
  text: |
    At 0 hit points you pass out and start to bleed, losing a point each round. At −10 you are dead.

    Anyone can stop the bleeding by taking a round to bandage you. That buys one turn, which is 10
    rounds: unless you are healed by then, you die anyway. See [[Bleeding and bandages]].
  inputs:
    hit_points: {type: integer, default: -3, max: 0}
    bandaged: {type: boolean, label: Just bandaged, default: false}
    iron_will: {type: boolean, label: Iron Will, hint: The check was passed, default: false}
    constitution: {type: integer, default: 14, min: 1, from: sheet.constitution}
  steps:
    dead_at: -constitution if iron_will else -10
    dead: hit_points <= dead_at
    standing: iron_will and not dead
    rounds_left: 0 if dead else 10 if bandaged else hit_points - dead_at
  show: [rounds_left, standing, dead]

- name: Shot into a Melee
  text: |
    A natural 2 to 5 misses your target and strikes one of your allies. If you have none in the
    fight, judge that roll against your THAC0 as usual.

    Even a shot that hits may find the wrong body. Roll a d6: on 1 or 2 you strike the foe you aimed
    at, and otherwise someone else, picked at random. See [[Firing into a melee]] and
    [[Stray shots]].
  inputs:
    needed: &needed
      type: integer
      label: Roll needed
      hint: On the d20, from your THAC0
      default: 11
      min: 2
      max: 20
    allies: {type: boolean, label: Allies in the melee, default: true}
  steps:
    die: d20
    fumble: die == 1
    hits_ally: allies and die >= 2 and die <= 5
    lands: die >= needed and not hits_ally
    hits_target: lands and d6 <= 2
    hits_another: lands and not hits_target
  show: [hits_target, hits_another, hits_ally, fumble]

- name: Shot from the Ranks
  aliases: [Marching order]
  text: |
    Use this when the party is in marching order and you shoot from behind its front rank. A natural
    2 to 5 always strikes an ally. Any other miss does so one time in three.
  inputs:
    needed: *needed
  steps:
    die: d20
    fumble: die == 1
    hits_target: die > 5 and die >= needed
    miss: not hits_target and not fumble
    hits_ally: miss and (die <= 5 or d3 == 1)
  show: [hits_target, hits_ally, fumble]
