- name: Paladaxia
  stats: {willpower: 1}
  text: |
    The oldest human realm, home to 12 million. Elves founded it over 3,000 years ago, when the
    Zenenthians left across the ocean, and crowned a human king in the year 700 After Departure. It
    was decisive in the Great War of 1000, won the Goblin Wars of 1500 and threw back the Northron
    Invasion of 2500, but has never made war on a human nation.

    It is a land of small farms, in 22 provinces under viscounts, and a sister to the elves of
    Elthoniel, who school its heirs. Each heir is tested with the [[Wine of Palas]]. Its somewhat
    old-fashioned feudal host would number 50,000 in a month and 200,000 in a season, with 15,000
    Paladins besides. The Conclave has its seat in the capital, also named Paladaxia. Other cities
    are the ports of Palad and Carinth, Palador in the north, mining Garam, Elthonia, shared with
    the elves, and Dwimodale in the south.

    Its people are tall, lean and fair, slow to judge and ready to help.

- name: Nordumberlund
  stats: {vitality: 1}
  text: |
    A wild country of clans, northeast of Paladaxia, with some 100,000 people and no king over them
    all. Through nine-month winters they hold back goblins, orcs and ogres, with little thanks from
    the south. No settlement passes 1,000 souls, but after a good harvest the clans gather at seven
    summer Moots. United, they might field 10,000 to 15,000 warriors.

    They are big, proud and uncomplaining. Few can read, yet they treasure bloodlines, riddles and
    songs. They barter, rate reputation above wealth, and honour the fighter who shields a family
    over the one who conquers.

- name: Baronia
  stats: {strength: 1}
  text: Known for the [[Long Axe]] and the [[Lucerne Hammer]].

- name: Caramon
  profession: Sailor
  text: Home of the [[Scimitar]] and the [[Falchion]].

- name: Calador
  stats: {perception: 1}
  text: Home of the [[Rapier]], the [[Epee]] and the [[Hand Crossbow]].

- name: Dirigia
  skills: {weapon: 2, melee: 1}
  text: The land of the great arenas, and of the [[Gladiator]].

- name: Venable
  profession: Clerk
  text: A land of canal builders, whose loremasters guard the [[Arquebus]].

- name: Reinmarch
  skills: {weapon: 1, ranged: 2}
  text: Home of the [[Stacked Crossbow]]. Your Weapon Skill point goes to a ranged weapon.

- name: Frenl
  skills: {survival: 2}
  hit_points: 3
  text: Bush country beyond Xal'Alamoth, where the [[Boomerang]] is made.

- name: Shakahstian Empire
  skills: {melee: 2}
  text: Home of the [[Segmented Longsword]]. You can read and write Shakahstian.

- name: Nilohan
  stats: {agility: 1}
  text: The island of the [[Katana]], and the birthplace of the [[Assassin|Assassins']] guild.
