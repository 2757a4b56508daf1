- name: Strength
  emblem: icon:biceps
  aliases: [ST]
  text: Adds to your damage, and sets what you can lift and press.

- name: Coordination
  emblem: icon:juggler
  text: The usual stat for athletics, shooting, throwing and unarmed fighting. Armour can lower it.

- name: Speed
  emblem: icon:sprint
  text: Sets your Move, and is the stat for [[Dodge]] and [[Fast Reflex]]. Armour can lower it.

- name: Fortitude
  emblem: icon:heart-armor
  text: Sets your hit points.

- name: Craft
  emblem: icon:anvil
  text: The usual stat for making, mending and treating injuries.

- name: Social
  emblem: icon:conversation
  text: The usual stat for persuading people and performing to them.

- name: Perception
  emblem: icon:eye-target
  text: The usual stat for noticing, tracking, living wild and handling animals.

- name: Intelligence
  emblem: icon:brain
  text: The usual stat for learning, teaching and planning.
