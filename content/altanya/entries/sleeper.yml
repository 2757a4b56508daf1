# Tiers are cumulative: each row holds all that the skill gives from that level on.
- name: Armor Repair
  text: Mending armor, with one try for each location; see [[Repair]].
  tiers:
    - {level: 10, benefit: Crit points per repair, value: 2}
    - {level: 18, benefit: Crit points per repair, value: 3}
    - level: 30
      benefit: Crit points per repair; or mend one location a day completely
      value: 3
      complete: true

- name: Light Armor
  aliases: ["Armor, Light"]
  text: Moving freely in light armor, helmets excepted; see [[Fighting in Armor]].
  tiers:
    - {level: 10, benefit: Smaller penalty, relief: 1}
    - {level: 15, benefit: No penalty, complete: true}
    - {level: 17, benefit: No penalty; attack bonus, value: 1, complete: true}
    - {level: 20, benefit: No penalty; attack bonus, value: 3, complete: true}

- name: Medium Armor
  aliases: ["Armor, Medium"]
  text: Moving freely in medium armor, helmets excepted; see [[Fighting in Armor]].
  tiers:
    - {level: 10, benefit: Smaller penalty, relief: 1}
    - {level: 15, benefit: Smaller penalty, relief: 2}
    - {level: 17, benefit: Smaller penalty, relief: 3}
    - {level: 20, benefit: Smaller penalty; attack bonus, relief: 3, value: 2}

- name: Heavy Armor
  aliases: ["Armor, Heavy"]
  text: Moving freely in heavy armor, helmets excepted; see [[Fighting in Armor]].
  tiers:
    - {level: 10, benefit: Smaller penalty, relief: 1}
    - {level: 15, benefit: Smaller penalty, relief: 3}
    - {level: 17, benefit: Smaller penalty, relief: 4}
    - {level: 20, benefit: Smaller penalty; attack bonus, relief: 6, value: 3}

- name: Brawling
  text: You take no penalty when your weapon is a chair, a table, a beer mug or the like.
  tiers:
    - {level: 12, benefit: Damage bonus with such objects, value: 2}
    - {level: 19, benefit: Damage bonus with such objects; two attacks a round, value: 2}

- name: First Aid
  text: Treating injury and shock, and at high levels surgery; see [[Treating a Wound]].
  tiers:
    - {level: 17, benefit: Bonus to healing, value: 1}
    - {level: 25, benefit: Bonus to healing, value: 3}
    - {level: 32, benefit: Heal a location completely, complete: true}

- name: Improved Critical
  text: More faces of the d12 give you a [[combat#Critical hits|critical hit]].
  tiers:
    - {level: 25, benefit: Lowest face for a critical hit, value: 11}
    - {level: 40, benefit: Lowest face for a critical hit, value: 10}

- name: Leadership
  text: |
    How much people like you. In time it wins you followers. Their attributes are half of yours,
    until you reach whatever higher level the DM sets for better ones.
  tiers:
    - {level: 15, benefit: Followers, value: 1, interval: 2}

- name: Mounted Combat
  text: Doing battle from the back of an animal; see [[Fighting Mounted]].
  tiers:
    - {level: 10, benefit: Attack bonus when mounted, value: 1}
    - {level: 20, benefit: Attack bonus when mounted, value: 2, interval: 3}

- name: Shield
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
  text: Hurling a weapon or other object accurately, as a [[Missile Attack]].
  tiers:
    - {level: 10, benefit: Bonus to hit with a throw, value: 1, interval: 3}

- name: Unarmed Combat
  text: Skill with fists and feet; see [[Two kinds of Unarmed Combat]].
  tiers:
    - {level: 20, benefit: Two attacks a round}
    - {level: 30, benefit: Four attacks a round}
    - {level: 42, benefit: Four attacks a round; unarmed damage bonus, value: 2}

- name: Weapon Repair
  text: Mending weapons and armor too, with one try for each item; see [[Repair]].
  tiers:
    - {level: 18, benefit: Crit points per repair, value: 2}
    - {level: 28, benefit: Mend an item completely, complete: true}
