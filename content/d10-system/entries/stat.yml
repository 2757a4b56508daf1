- name: Strength
  aliases: [ST]
  text: Adds to your damage, and sets what you can lift and press.

- name: Coordination
  text: The usual stat for athletics, shooting, throwing and unarmed fighting. Armour can lower it.

- name: Speed
  text: Sets your Move, and is the stat for [[Dodge]] and [[Fast Reflex]]. Armour can lower it.

- name: Fortitude
  text: Sets your hit points.

- name: Craft
  text: The usual stat for making, mending and treating injuries.

- name: Social
  text: The usual stat for persuading people and performing to them.

- name: Perception
  text: The usual stat for noticing, tracking, living wild and handling animals.

- name: Intelligence
  text: The usual stat for learning, teaching and planning.
