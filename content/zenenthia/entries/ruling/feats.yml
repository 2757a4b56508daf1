- name: Uses per day
  topic: Feats
  sort: Reading
  text: |
    Uses that come once per 3 or 5 levels, as with [[Rage]], [[Lay on Hands]] or [[Anticipation]],
    would be none at levels where the feat can be taken. You always have at least one.

- name: Doubtful prerequisites
  topic: Feats
  sort: Reading
  text: |
    These are read as follows.

    - [[Improved Critical]] needs any one of its four feats.
    - [[Tough as Nails]] needs either stat at 19.
    - [[Versatile]] gives no number for Ranged Attack Skill, and 15 is used.
    - [[Stunning Blow]]'s "Melee Attack 9" is the skill.
    - [[Kick]] allows no armour as well as Light.
    - [[Point Blank Shot]] works only with its two weapons.
    - A required Weapon Skill includes the weapon's own figure.
    - [[Assassin's Armour]] serves wherever [[Assassin's Garb]] is required.
    - A [[Soldier]] need not qualify for the free feat, but must have the weapons to use it.

- name: Small gaps in the feats
  topic: Feats
  sort: Reading
  text: |
    These are filled as follows.

    - Tremendous Feint is listed and never defined. The end of [[Feint]] seems to have absorbed it.
    - [[Melee Throw]]'s +2 applies to the throw.
    - A helmeted [[Head-butt]] adds half the Strength bonus, not half the score.
    - In [[Push Kick]], it is the one pushed who may trip.
    - For [[Critical Appraisal]], someone exactly 3 levels higher is out of your league.
    - [[Inner Strength]] stays at its last row after ten uses.
    - [[Extra Feat]] needs 6 points in hand, and leaves you one feat better off.
    - [[Lucky]] does not work on damage, which has no highest roll.
    - A feat is repeatable only where the source allows it, so [[Quick Study]] is taken once.

- name: Drawing and throwing
  topic: Feats
  sort: Reading
  text: |
    The combat rules suggest that [[Quick Draw]] allows several throws in a round. The feats
    themselves give one draw and throw, and three with [[Improved Quick Draw]], and they are
    followed.

- name: First and last blow
  topic: Feats
  sort: Reading
  text: |
    A [[Tremendous Blow]] must be your first attack, and works as a [[Power Attack]], which must be
    your last. So it is your only one.

- name: The Vital Shot bonus
  topic: Feats
  sort: Reading
  text: |
    [[Vital Shot]] adds a third of the Perception "bonus", and penalises only melee. That is read as
    the ordinary Perception bonus, with −3 on every kind of attack.

- name: Sundering
  topic: Feats
  sort: Reading
  text: |
    [[Sunder]] asks for a slashing "and" bludgeoning weapon, but gives damage for each, so either
    will do. The roll must reach the threat number, and needs no confirming.
