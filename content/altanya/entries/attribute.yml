- name: Detection
  emblem: icon:eye-target
  text: Catching the small sights and sounds that others miss. A helmet can lower it.
- name: Swimming
  emblem: icon:big-wave
  text: Staying alive in water too deep to stand in. A load hinders a [[Swimming Check]].
- name: Jumping
  emblem: icon:jump-across
  text: Leaping high or far.
- name: Climbing
  emblem: icon:mountain-climbing
  text: Scaling things, in any direction.
- name: Strength
  emblem: icon:biceps
  text: Raw power. It adds to your [[Damage]].
- name: Attack
  emblem: icon:broadsword
  text: Landing a blow or a shot with a weapon.
- name: Unarmed Combat
  emblem: icon:fist
  text: |
    Fighting bare-handed: a sub-attribute of [[Attack]]. A [[sleeper:Unarmed Combat|sleeper]] shares
    its name.
- name: Parry
  emblem: icon:sword-clash
  text: Turning a blow aside, or getting out of its way.
- name: Gloriette
  emblem: icon:sprint
  text: Fleetness of foot. It serves as your speed, and adds to your [[Initiative]].
