# Tiers are cumulative: each row holds all that the skill gives from that level on.
- name: Armor Repair
  emblem: icon:anvil-impact
  text: Mending armor, with one try for each location; see [[Repair]].
  tiers:
    - {level: 10, benefit: Restore 2 crit points with each repair, value: 2}
    - {level: 18, benefit: Restore 3 crit points with each repair, value: 3}
    - level: 30
      benefit: Restore 3 crit points with each repair, or mend one location a day completely
      value: 3
      complete: true

- name: Light Armor
  emblem: icon:leather-vest
  aliases: ["Armor, Light"]
  text: Moving freely in light armor, helmets excepted; see [[Fighting in Armor]].
  tiers:
    - {level: 10, benefit: Penalty eased by 1, relief: 1}
    - {level: 15, benefit: No penalty, complete: true}
    - {level: 17, benefit: No penalty; +1 to attacks, value: 1, complete: true}
    - {level: 20, benefit: No penalty; +3 to attacks, value: 3, complete: true}

- name: Medium Armor
  emblem: icon:chain-mail
  aliases: ["Armor, Medium"]
  text: Moving freely in medium armor, helmets excepted; see [[Fighting in Armor]].
  tiers:
    - {level: 10, benefit: Penalty eased by 1, relief: 1}
    - {level: 15, benefit: Penalty eased by 2, relief: 2}
    - {level: 17, benefit: Penalty eased by 3, relief: 3}
    - {level: 20, benefit: Penalty eased by 3; +2 to attacks, relief: 3, value: 2}

- name: Heavy Armor
  emblem: icon:breastplate
  aliases: ["Armor, Heavy"]
  text: Moving freely in heavy armor, helmets excepted; see [[Fighting in Armor]].
  tiers:
    - {level: 10, benefit: Penalty eased by 1, relief: 1}
    - {level: 15, benefit: Penalty eased by 3, relief: 3}
    - {level: 17, benefit: Penalty eased by 4, relief: 4}
    - {level: 20, benefit: Penalty eased by 6; +3 to attacks, relief: 6, value: 3}

- name: Brawling
  emblem: icon:punch
  text: You take no penalty for fighting with a chair, a table, a mug or the like.
  tiers:
    - {level: 12, benefit: +2 damage with such objects, value: 2}
    - {level: 19, benefit: +2 damage with such objects; two attacks a round, value: 2}

- name: First Aid
  emblem: icon:bandage-roll
  text: Treating [[Treating a Wound|injury]] and shock, and at high levels surgery.
  tiers:
    - {level: 17, benefit: +1 to healing, value: 1}
    - {level: 25, benefit: +3 to healing, value: 3}
    - {level: 32, benefit: Heal a location completely, complete: true}

- name: Improved Critical
  emblem: icon:bullseye
  text: More faces of the d12 give you a [[combat#Critical hits|critical hit]].
  tiers:
    - {level: 25, benefit: A critical hit on 11 or 12, value: 11}
    - {level: 40, benefit: A critical hit on 10 or more, value: 10}

- name: Leadership
  emblem: icon:flying-flag
  text: |
    How much people like you. In time it wins you followers. Their attributes are half of yours,
    until you reach whatever higher level the DM sets for better ones.
  tiers:
    - {level: 15, benefit: One follower and another for every 2 levels more, value: 1, interval: 2}

- name: Mounted Combat
  emblem: icon:mounted-knight
  text: Doing battle from the back of an animal; see [[Fighting Mounted]].
  tiers:
    - {level: 10, benefit: +1 to attacks when mounted, value: 1}
    - level: 20
      benefit: +2 to attacks when mounted; +1 for every 3 levels more
      value: 2
      interval: 3

- name: Shield
  emblem: icon:broken-shield
  text: Blocking blows with a [[protection#Shields|shield]].
  tiers:
    - {level: 12, benefit: Two blocks in alternate rounds}
    - {level: 17, benefit: Two blocks a round}
    - {level: 23, benefit: Two blocks a round; counterattack whenever attacked}
    - level: 30
      benefit: >-
        Two blocks a round; counterattack whenever attacked; strike with the shield as well as you
        parry with it

- name: Throwing
  emblem: icon:thrown-knife
  text: Hurling a weapon or other object accurately, as a [[Missile Attack]].
  tiers:
    - level: 10
      benefit: +1 to hit with a throw; +1 for every 3 levels more
      value: 1
      interval: 3

- name: Unarmed Combat
  emblem: icon:fist
  text: Skill with fists and feet.
  tiers:
    - {level: 20, benefit: Two attacks a round}
    - {level: 30, benefit: Four attacks a round}
    - {level: 42, benefit: Four attacks a round; +2 unarmed damage, value: 2}

- name: Weapon Repair
  emblem: icon:sword-smithing
  text: Mending weapons and armor too, with one try for each item; see [[Repair]].
  tiers:
    - {level: 18, benefit: Restore 2 crit points with each repair, value: 2}
    - {level: 28, benefit: Mend an item completely, complete: true}
