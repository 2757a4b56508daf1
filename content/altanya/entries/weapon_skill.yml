- name: Axe
  emblem: icon:battle-axe
  text: Fighting with an axe, a [[Pick]] or a [[War Hammer]].
  tiers: &tiers
    - {level: 16, benefit: Two attacks in alternate rounds}
    - {level: 23, benefit: Two attacks a round}
    - {level: 29, benefit: Two attacks a round; choose to deal double damage once per fight}
    - {level: 35, benefit: Three attacks a round; choose to deal double damage once per fight}

- name: Bow
  emblem: icon:high-shot
  text: Shooting a bow or a crossbow. Your string snaps whenever the d12 shows 1.
  tiers: *tiers

- name: Club
  emblem: icon:spiked-mace
  text: Fighting with a club, a mace or another blunt weapon.
  tiers: *tiers

- name: Flail
  emblem: icon:flail
  text: Fighting with a [[Grain Flail]] or a [[Military Flail]].
  tiers: *tiers

- name: Knife
  emblem: icon:bowie-knife
  text: Fighting with a dagger or any knife, a plain one included.
  tiers: *tiers

- name: Sling
  emblem: icon:sling
  text: Hitting a mark with a stone from a [[weapon:Sling|sling]].
  tiers: *tiers

- name: Spear
  emblem: icon:barbed-spear
  text: Fighting with a spear, a lance, a staff or a polearm.
  tiers: *tiers

- name: Sword
  emblem: icon:bloody-sword
  text: Fighting with a sword, straight or curved.
  tiers: *tiers
