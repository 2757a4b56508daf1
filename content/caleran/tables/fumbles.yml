- name: Melee Fumbles
  text: |
    For weapons and fists alike. A **flung** weapon that strikes a wall must save vs. fall or break.
    A **dulled** one takes its penalty to hit and damage until [[Repair Time|repaired]], and dulled
    hands cannot make a spell's gestures. "Dex check or…" means that you suffer what follows unless
    you pass a Dexterity check. A d8 picks one of eight directions.
  roll: d20
  rows:
    1: |
      **Smashed** on the ground or a wall. The weapon must save vs. crushing blow or break; magic
      helps, and your Strength hinders.
    2: |
      **Flung** `dice: d10` ft, direction `dice: d8`. No attacks this round; Dex check at −10 or
      none next round.
    3: |
      **Flung** `dice: d10` ft, direction `dice: d8`. No attacks this round; Dex check at −5 or
      none next round.
    4: |
      **Flung** `dice: d10` ft, direction `dice: d8`. No attacks this round; Dex check at −2 or
      none next round.
    5: |
      **Flung** `dice: d10` ft, direction `dice: d8`. No attacks this round; Dex check or none
      next round.
    6: "**Dulled, −2.** No attacks this round; Dex check at −5 or none next round."
    7: "**Dulled, −1.** Dex check or no attacks next round."
    8: "**Dulled, −2.**"
    9: "**Dulled, −1.**"
    10: "**Out of reach.** It lands `dice: 3d8` ft off, direction `dice: d8`."
    11: "**Out of reach.** It lands `dice: 3d6` ft off, direction `dice: d8`."
    12: "**Out of reach.** It lands `dice: 2d10` ft off, direction `dice: d8`."
    13: "**Out of reach.** It lands `dice: d10` ft off, direction `dice: d8`."
    14: "**No attacks** this round; Dex check at −10 or none next round."
    15: "**No attacks** this round; Dex check at −5 or none next round."
    16: "**No attacks** this round; Dex check or none next round."
    17: "**No attacks** this round. Add 4 to your reaction next round."
    18: "**No attacks** this round. Add 2 to your reaction next round."
    19: &fall |
      **Off balance.** No attacks this round. Dex check or fall `dice: d10` ft away, direction `dice: d8`, and take
      [[Time to Stand|time to stand]].
    20: "**No attacks** this round."

- name: Bow Fumbles
  text: |
    [[Repair Time|Repairs]] take 2d4 rounds, plus one for each arrow shot since. A bowyer or
    fletcher needs only the 2d4.
  roll: d20
  rows:
    1: |
      **Overdrawn.** Make a Strength check. If you *pass*, the string parts, and the bow must save vs. crushing
      blow or break; magic helps.
    2: |
      **Wild shot.** Roll for who is hit: anyone but your target, yourself included.
    3: "**Damaged, −2** to hit until [[Repair Time|repaired]]."
    4-5: "**Damaged, −1** to hit until [[Repair Time|repaired]]."
    6-10: "**The string parts.** Once you have found a spare, fitting it takes `dice: d4+1` rounds."
    11-15: "**Dropped bow.**"
    16: "**Dropped quiver.**"
    17-18: "**No attacks** this round."
    19: *fall
    20: "**Lost arrow.**"

- name: Thrown Fumbles
  roll: d20
  rows:
    1-10: |
      **Cut.** You [[Self-Inflicted Damage|nick yourself]] for damage × rate of fire. No attacks this round.
    11-15: "**Cut.** You [[Self-Inflicted Damage|nick yourself]] for damage × rate of fire."
    16-17: |
      **Two attacks lost.** Any that this round cannot cover come out of the next, but no later.
    18-19: "**One attack lost** this round."
    20: *fall

- name: Shield Fumbles
  roll: d20
  rows:
    1: |
      **Reeling.** Your attack or parry fails. No attacks this round, and
      [[Reeling behind a shield|no AC]] from the shield. Dex check at −8 or [[Getting up|fall]]
      `dice: d10` ft away, direction `dice: d8`.
    2-5: |
      **Wrenched.** Your attack or parry fails. Next round the shield can neither attack nor
      defend; Dex check or
      you cannot act at all then.
    6-10: |
      **Jarred.** Your attack or parry fails. Next round the shield can neither attack nor
      parry; Dex check or
      it gives no defense then either.
    11-15: |
      **Tangled.** This round you cannot attack or parry with the shield, or make your usual attacks.
    16-19: "**Slowed.** Your attack or parry fails. Add 4 to your reaction next round."
    20: |
      **Your foe seizes the shield.** Win an opposed Strength check to pull free, or else all attacks on
      you ignore it and gain +2.
