# Each entry starts with "- name:". Its other keys are the fields in game.yml.
- name: Knife
  aliases: [Dagger]
  damage: d4
  accuracy: +1
  cost: 9 sp
  tags: [light, thrown]
  text: Easy to hide.

- name: Maul
  damage: 2d6
  cost: 10-12 gp
  tags: [heavy]
  requires: might >= 3
  # Put long text, or text with a colon in it, under a "|".
  text: |
    Slow, but it opens doors: see [[rules#Breaking things]].
