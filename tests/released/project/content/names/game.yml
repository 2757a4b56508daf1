# Uses, as its own, names that a later release might want for a key, a function or a type.
format: 1
title: Names
subtitle: A game of borrowed words
description: It has [[Lamp]] in it.
credits: Nobody's in particular.
language: en-GB
accent: "#1f4468"
paper: a5
fonts: {title: Oswald, body: Lora}
chapters: [part, front]
kinds:
  picture:
    cards: true
    columns: [picture, count, text]
    fields:
      picture: text
      emblem: {type: text, optional: true}
      only: {type: choice, of: [gm, players], default: players}
      layout: {type: text, default: tall}
      print: {type: boolean, default: false}
      omit: {type: integer, default: 0}
      group: {type: text, optional: true}
      count: {type: integer, default: 2}
      pool: {type: dice, default: 2d6}
      entries: {type: integer, formula: count + 1}
  note:
    style: note
    fields:
      about: {type: link, to: picture}
