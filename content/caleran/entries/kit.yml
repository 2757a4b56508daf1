- name: True Bard
  emblem: icon:lyre
  thief_skills: [pick pockets, climb walls, detect noise, read languages]
  benefit: Mastery or better spells
  text: Choose your benefit at the start.

- name: Blade
  emblem: icon:daggers
  thief_skills: [climb walls, move silently, hide in shadows, detect noise]
  benefit: Mastery

- name: Charlatan
  emblem: icon:domino-mask
  thief_skills: [pick pockets, read languages, detect noise, open locks]
  benefit: Better spells

- name: Gallant
  emblem: icon:rose
  thief_skills: [climb walls, read languages, move silently, detect noise]
  benefit: Mastery

- name: Gypsy
  emblem: icon:old-wagon
  thief_skills: [pick pockets, detect noise, climb walls, move silently]
  benefit: Priest spheres
  text: |
    Your spheres are animal, healing and plant, with minor access. They count as mage spells, and go in your
    spellbook.

- name: Herald
  emblem: icon:trumpet-flag
  thief_skills: [detect noise, read languages, pick pockets, hide in shadows]
  benefit: Mastery or better spells
  text: You choose [[The Herald's choice|at the start]] too.

- name: Jester
  emblem: icon:jester-hat
  thief_skills: [climb walls, pick pockets, read languages, open locks]
  benefit: Mastery
  text: Your mastery is of martial arts, in the drunken style.

- name: Jongleur
  emblem: icon:juggler
  thief_skills: [climb walls, move silently, hide in shadows, pick pockets]
  benefit: Mastery
  text: Your mastery is usually of martial arts, though it need not be.

- name: Loremaster
  emblem: icon:book-cover
  thief_skills: [read languages, detect noise, open locks, find/remove traps]
  benefit: Better spells

- name: Meistersinger
  emblem: icon:pan-flute
  aliases: [Mesitersinger]
  thief_skills: [detect noise, move silently, hide in shadows, climb walls]
  benefit: Shape change
  text: You can change your shape, just as a druid does.

- name: Riddlemaster
  emblem: icon:uncertainty
  thief_skills: [read languages, open locks, find/remove traps, detect noise]
  benefit: Better spells

- name: Skald
  emblem: icon:viking-helmet
  thief_skills: [detect noise, climb walls, pick pockets, read languages]
  benefit: Mastery

- name: Thespian
  emblem: icon:drama-masks
  thief_skills: [move silently, read languages, pick pockets, detect noise]
  benefit: Mastery
