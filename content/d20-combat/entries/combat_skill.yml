- name: Mounted Combat
  emblem: icon:mounted-knight
  number: 11
  text: |
    It is hard to steer an animal, keep your seat and fight all at once. Attacks from the saddle
    take −4 unless your [[Mounted Training]] covers both the weapon and the mount.

- name: Combat Defense
  emblem: icon:round-shield
  number: 12
  text: Your GM decides what ranks in this skill do; see [[Armor and defense]].
