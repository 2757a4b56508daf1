- name: True Bard
  thief_skills: [pick pockets, climb walls, detect noise, read languages]
  benefit: Mastery or better spells
  text: Choose your benefit when you make the character.

- name: Blade
  thief_skills: [climb walls, move silently, hide in shadows, detect noise]
  benefit: Mastery

- name: Charlatan
  thief_skills: [pick pockets, read languages, detect noise, open locks]
  benefit: Better spells

- name: Gallant
  thief_skills: [climb walls, read languages, move silently, detect noise]
  benefit: Mastery

- name: Gypsy
  thief_skills: [pick pockets, detect noise, climb walls, move silently]
  benefit: Priest spheres
  text: |
    Your spheres are animal, healing and plant, with minor access. They count as mage spells, and go in your
    spellbook.

- name: Herald
  thief_skills: [detect noise, read languages, pick pockets, hide in shadows]
  benefit: Mastery or better spells
  text: You too choose your benefit [[The Herald's choice|at the start]].

- name: Jester
  thief_skills: [climb walls, pick pockets, read languages, open locks]
  benefit: Mastery
  text: Your mastery is of martial arts, in the drunken style.

- name: Jongleur
  thief_skills: [climb walls, move silently, hide in shadows, pick pockets]
  benefit: Mastery
  text: Your mastery is usually of martial arts, though it need not be.

- name: Loremaster
  thief_skills: [read languages, detect noise, open locks, find/remove traps]
  benefit: Better spells

- name: Meistersinger
  aliases: [Mesitersinger]
  thief_skills: [detect noise, move silently, hide in shadows, climb walls]
  benefit: Shape change
  text: You change shape as a druid does.

- name: Riddlemaster
  thief_skills: [read languages, open locks, find/remove traps, detect noise]
  benefit: Better spells

- name: Skald
  thief_skills: [detect noise, climb walls, pick pockets, read languages]
  benefit: Mastery

- name: Thespian
  thief_skills: [move silently, read languages, pick pockets, detect noise]
  benefit: Mastery
