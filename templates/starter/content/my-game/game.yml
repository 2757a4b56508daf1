# What your game is called, and what sorts of thing it has. Lines that start with # are notes.
format: 1
title: My Game
subtitle: A game of daring deeds
description: "Roll `dice: 2d6`, add a stat, and hope."
credits: Written by you.
theme: tome # the look of the book and the site; try ink, grim, signal or classic
# emblem: icon:crossed-swords # for the cover; any icon from game-icons.net, or your own picture
blurb: Two dice stand between you and glory. # for the back cover

# The files in chapters/, in order.
chapters: [rules, equipment]

# What to print on one handy page.
quick_reference: [Check, Mishaps]

# What each unit is worth, so that prices can be added and sorted.
units:
  coin: {cp: 1, sp: 10, gp: 100}

# Each kind has a file of the same name in entries/.
kinds:
  weapon:
    cards: true # also print these as cards
    fields:
      damage: dice
      accuracy: {type: modifier, default: 0}
      cost: {type: amount, units: coin}
      tags: {type: choice, of: [light, heavy, thrown], many: true, optional: true}
      requires: {type: condition, optional: true}
    # How a weapon is set out on its page, in the book and on its card.
    layout:
      - {fields: [requires], as: subtitle}
      - {fields: [damage, accuracy, cost], as: boxes}
      - {fields: [tags], as: tags}

  hero:
    plural: Heroes
    fields:
      might: {type: integer, default: 1, min: 0, max: 5}
      hit_points: {type: integer, formula: 6 + 2 * might} # worked out for you
      weapons: {type: link, to: weapon, many: true, optional: true}
    layout:
      - {fields: [might, hit_points], as: boxes}
      - {fields: [weapons], as: lines}
    # A kind with a sheet gets a form to print, and its entries are ready-made characters.
    sheet:
      - {title: Stats, fields: [might, hit_points], tracks: {Wounds: 10}}
      - {title: Weapons, fields: [weapons], columns: [damage, accuracy], lines: 4}
