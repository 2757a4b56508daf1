- name: Paladin
  emblem: icon:holy-grail
  stats: {willpower: 2}
  money: 50 sp
  skills:
    Weapon Skill: {start: 1, first: 3, every: 4}
    Melee Attack Skill: {start: 1, first: 4, every: 4}
    Parrying Skill: {start: 1}
    Healing Skill: {start: 2, first: 3, every: 3}
    Mounted Skill: {start: 3, first: 2, every: 3}
  text: |
    A holy warrior of Palas. You may wear any armour, but may use no poison, ranged weapon, spear or
    polearm. You must be lawful good or neutral good, and keep this code:

    - Outside a general melee, look in the eye anyone you slay.
    - Obey local law, unless a superior in the Conclave orders otherwise.
    - Keep your sigil and standard in view.
    - Treat everyone with respect, and keep every vow made to Palas.
    - Protect the innocent. Against a lawful tyrant, that nearly always means reporting to the
      Conclave.
    - Give the Conclave whatever treasure you do not need.

    A Paladin caught breaking it is cast out, and may be executed or handed to the local law.

    You start with chain mail, a helmet, any one common weapon, a [[Medium Horse|courser]] with
    barding, a [[Lance]] bearing the Conclave's standard, a silver chalice, and food and gear for
    your first task. Unless the DM issues others, take [[Light Chain Mail]], a [[Steel Cap]] and
    [[Padded Barding]]. The Lance is the one spear that your vows allow.

- name: Ranger
  emblem: icon:bow-arrow
  stats: {perception: 2}
  money: 150-250 gp
  skills:
    Weapon Skill: {start: 1}
    Ranged Attack Skill: {start: 1, first: 2, every: 3}
    Sneaking Skill: {start: 1, first: 4, every: 4}
    Survival Skill: {start: 2, first: 3, every: 3}
    Healing Skill: {start: 3, first: 2, every: 2}
  text: |
    A secretive archer, healer and guardian of the weak. You may never kill a defenceless creature.

    Choose a terrain of your own: forest, mountain, plains, urban or underground. There you have +3
    Survival, Healing and Sneaking Skill. You add another terrain at level 7 and every sixth level
    after.

    You buy your own equipment. By custom, about a fifth of your treasure goes to the Guild, and the
    rest into caches for hard times or great needs.

- name: Sword Master
  emblem: icon:sword-spin
  aliases: [Swordmaster]
  stats: {agility: 2}
  money: 100 gp
  skills:
    Weapon Skill: {start: 2, first: 2, every: 4}
    Melee Attack Skill: {start: 2, first: 3, every: 4}
    Parrying Skill: {start: 2, first: 4, every: 4}
    Dodging Skill: {start: 2, first: 5, every: 4}
  text: |
    A noble duellist who can gain Weapon Skill with swords alone. At every fifth level you have one
    more free point, for any of your four class skills.

    You can afford almost any equipment. Start with your pick of the common swords, the [[Rapier]]
    and the [[Epee]], and any Light or Medium armour.

- name: Berserkir
  emblem: icon:viking-helmet
  stats: {strength: 2, willpower: 2, vitality: 2}
  skills:
    Weapon Skill: {start: 1}
    Melee Attack Skill: {start: 1, first: 3, every: 3}
    Survival Skill: {start: 1, first: 2, every: 3}
    Athletic Skill: {start: 1, first: 5, every: 5}
  text: |
    The strongest and toughest of warriors, and the least schooled. You cannot wear Heavy armour.
    You gain 1 Willpower at every fifth level, and 1 point in any stat at every sixth.

    You may start with any common weapon except a [[Long Sword]], and may have a [[Maul]] or a
    [[Francisca]] too. Unless the DM gives you more, you have [[Leather Armour]] and no money.

- name: Gladiator
  emblem: icon:spartan-helmet
  stats: {strength: 1, vitality: 1}
  skills:
    Weapon Skill: {start: 2, first: 3, every: 2}
    Melee Attack Skill: {start: 2, first: 2, every: 3}
    Dodging Skill: {start: 1}
    Parrying Skill: {start: 1}
    Grappling Skill: {start: 2, first: 2, every: 2}
  text: |
    A pit fighter who seldom refuses a challenge to single combat. You are proficient for free with
    any three weapons that have no Weapon Skill penalty. Ranged weapons, though not thrown ones,
    start at a further −3 Weapon Skill for you.

    The exotic weapons of [[Dirigia]] are open to you. Unless the DM gives you more, you start with
    two of your weapons, [[Leather Armour]], a [[Buckler]] and no money.

- name: Assassin
  emblem: icon:hooded-assassin
  stats: {agility: 1, perception: 1}
  money: 50 gp
  skills:
    Weapon Skill: {start: 1}
    Melee Attack Skill: {start: 1, first: 2, every: 3}
    Dodging Skill: {start: 1, first: 3, every: 3}
    Athletic Skill: {start: 2, first: 2, every: 2}
    Sneaking Skill: {start: 3, first: 3, every: 2}
  text: |
    A hired killer who relies on stealth and deceit. You cannot wear Medium or Heavy armour. Your
    starting point of Melee Attack Skill may go to Thrown or Ranged Attack Skill instead.

    You start with one melee weapon, one ranged weapon, and three sets from the [[Assassin's Kit]].
