- name: Magician
  emblem: icon:pointy-hat
  aliases: [Mage]
  text: |
    You draw magic into yourself and shape it into anything from an illusion to a blast of fire.
    Healing is the one thing beyond you.

- name: Cleric
  emblem: icon:holy-symbol
  text: |
    You cast as a [[Magician]] does, and you can heal, but fireballs, lightning and other directly
    harmful spells are closed to you. You still have two ways to hurt a foe: touch them and turn
    your healing backward, or summon something to fight for you, such as a monster of vines.
