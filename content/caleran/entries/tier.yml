- name: Expertise
  emblem: icon:gladius
  text: Open to every class, and the limit for a [[Paladin]], a [[Ranger]] or a [[Magic User]].

- name: Mastery
  emblem: icon:crossed-swords
  requires:
    - level >= 5
    - test: has("Fighter") or has("Thief") or has("Priest") or benefit == "Mastery"
      text: a fighter, a thief, a priest, or a bard whose kit gives mastery
  text: The limit for a [[Priest]], a [[Bard]], or a [[Thief]] with several classes.

- name: High Mastery
  emblem: icon:swords-emblem
  requires:
    - level >= 9
    - test: has("Fighter") or (has("Thief") and len(classes) == 1)
      text: a fighter, or a thief with no other class
  text: The limit for a [[Thief]], or for a [[Fighter]] with several classes.

- name: Grand Mastery
  emblem: icon:laurel-crown
  requires:
    - level >= 12
    - test: has("Fighter") and len(classes) == 1
      text: a fighter with no other class
    - text: victory over someone who is now a Grand Master
  text: The highest tier, and the limit for a [[Fighter]].
