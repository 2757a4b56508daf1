- name: Detection
  text: Catching the small sights and sounds that others miss. A helmet can lower it.
- name: Swimming
  text: Staying alive in water too deep to stand in. A load hinders a [[Swimming Check]].
- name: Jumping
  text: Leaping high or far.
- name: Climbing
  text: Scaling things, in any direction.
- name: Strength
  text: Raw power. It adds to your [[Damage]].
- name: Attack
  text: Landing a blow or a shot with a weapon.
- name: Unarmed Combat
  text: |
    Fighting bare-handed. It is a sub-attribute of [[Attack]], and shares its name with a
    [[sleeper:Unarmed Combat|sleeper skill]].
- name: Parry
  text: Turning a blow aside, or getting out of its way.
- name: Gloriette
  text: Fleetness of foot. It serves as your speed, and adds to your [[Initiative]].
