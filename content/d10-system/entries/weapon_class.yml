- name: Nimble
  share: ½
  text: Light weapons that rely on finesse.

- name: Balanced
  share: 1
  text: Ordinary weapons for one hand.

- name: Heavy
  share: 1½
  text: Great weapons, mostly for two hands.

- name: Special
  text: Oddities, each with its own rule. None is listed.
