- name: Expertise
  text: Open to every class.

- name: Mastery
  requires:
    - level >= 5
    - test: has("Fighter") or has("Thief") or has("Priest") or benefit == "Mastery"
      text: a [[Fighter]], a [[Thief]], a [[Priest]], or a [[Bard]] whose kit gives mastery
  text: The limit for priests, for bards, and for thieves with several classes.

- name: High Mastery
  requires:
    - level >= 9
    - test: has("Fighter") or (has("Thief") and len(classes) == 1)
      text: a [[Fighter]], or a [[Thief]] with no other class
  text: The limit for thieves, and for fighters with several classes.

- name: Grand Mastery
  requires:
    - level >= 12
    - test: has("Fighter") and len(classes) == 1
      text: a [[Fighter]] with no other class
    - text: victory over someone who is now a Grand Master
  text: The highest tier.
