- name: Mounted Combat
  number: 11
  text: |
    It is hard to steer an animal, keep your seat and fight all at once. Attacks from the saddle
    take −4 unless your [[Mounted Training]] covers both the weapon and the mount; see
    [[Riding untrained]].

- name: Combat Defense
  number: 12
  text: Only the name of this skill survives; see [[Armor and defense]].
