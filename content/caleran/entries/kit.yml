- name: True Bard
  thief_skills: [pick pockets, climb walls, detect noise, read languages]
  benefit: Mastery or better spells
  text: Decide which when you make the character.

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
    Animal, healing and plant, with minor access. They count as mage spells, and go in your
    spellbook.

- name: Herald
  thief_skills: [detect noise, read languages, pick pockets, hide in shadows]
  benefit: Mastery or better spells
  text: See [[The Herald's choice]].

- name: Jester
  thief_skills: [climb walls, pick pockets, read languages, open locks]
  benefit: Mastery
  text: Martial arts, in the drunken style.

- name: Jongleur
  thief_skills: [climb walls, move silently, hide in shadows, pick pockets]
  benefit: Mastery
  text: Usually in martial arts, though it need not be.

- name: Loremaster
  thief_skills: [read languages, detect noise, open locks, find/remove traps]
  benefit: Better spells

- name: Meistersinger
  aliases: [Mesitersinger]
  thief_skills: [detect noise, move silently, hide in shadows, climb walls]
  benefit: Shape change
  text: It works as a druid's does.

- name: Riddlemaster
  thief_skills: [read languages, open locks, find/remove traps, detect noise]
  benefit: Better spells

- name: Skald
  thief_skills: [detect noise, climb walls, pick pockets, read languages]
  benefit: Mastery

- name: Thespian
  thief_skills: [move silently, read languages, pick pockets, detect noise]
  benefit: Mastery
