- name: Elemental
  emblem: icon:fire
  aliases: [Elementalist]
  specialties: [Fire, Water, Earth, Air]
  banned: [Necromantic, Dimension, Illusion, Charm, Opposing element]
  text: |
    Elementalists look to nature for the source of their power. Their specialties carry a bonus of
    20% in all, and a specialist in one element gives up its opposite.

- name: Channelers
  emblem: icon:lightning-helix
  aliases: [Channeler]
  specialties: [Alteration, Force, Invocation]
  banned: [Divination, Charm, Mentalism, Necromantic]
  text: To a channeler, the world is full of currents of energy, and a spell directs them.

- name: Dark Channelers
  emblem: icon:death-zone
  aliases: [Dark Channeler]
  specialties: [Invocation, Necromantic, Force, Shadow]
  banned: [Divination, Charm, Mentalism, Illusion]
  text: |
    They agree with the [[Channelers]], except that the energy they tap is life itself, and they
    turn it to wicked ends. Dark gifts and curses come to them as to a necromancer; see
    [[What the base game supplies]].

- name: Neuromancers
  emblem: icon:brain
  aliases: [Neuromancer]
  specialties: [Illusion, Divination, Charm, Mentalism, Alteration (in part)]
  banned: [Alteration (in part), Conjuration, Necromantic, Elemental]
  text: |
    For a neuromancer, every spell works on the mind, by altering what someone takes to be real.
    Their share of Alteration is the sort that persuades you that you can fly, or that you have a
    cat's speed. The rest of it is banned.

- name: Wild
  emblem: icon:vortex
  aliases: [Wild Mage]
  specialties: [Wild Magic]
  text: |
    A wild mage claims no control: magic fills the world, and simply pours through them. Other
    mages shun them, as does the College of Wizardry, so they live as outcasts and pick up spells
    where they can. Their special rules and any bans are lost; see [[Rules for wild mages]].
