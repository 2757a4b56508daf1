- name: Buckler
  text: A little shield, worn strapped to the arm.
- name: Small Shield
  aliases: ["Shield, Small"]
  text: One size up from a [[Buckler]].
- name: Medium Shield
  aliases: ["Shield, Medium"]
  bow_fire: Hard
  text: It guards your forearm and upper body.
- name: Large Shield
  aliases: ["Shield, Large"]
  bow_fire: Almost impossible
  text: It guards your upper torso, but is so unwieldy that few care to carry one.
- name: Tower Shield
  aliases: ["Shield, Tower"]
  bow_fire: Impossible
  text: It hides you from head to foot, and its weight keeps you from maneuvering.
