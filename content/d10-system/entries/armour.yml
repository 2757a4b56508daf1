- name: Padded Cloth Vest
  material: Padded Cloth
  dr: 1
  speed: 0
  coordination: 0
  coverage: 75%
  weight: 6 lb
  cost: 52 gp

- name: Padded Cloth Suit
  material: Padded Cloth
  dr: 1
  speed: 0
  coordination: 0
  coverage: 75%
  weight: 15 lb
  cost: 122 gp

- name: Supple Leather Vest
  material: Supple Leather
  dr: 2
  speed: 0
  coordination: -1
  coverage: 85%
  weight: 5 lb
  cost: 31 gp

- name: Supple Leather Suit
  material: Supple Leather
  dr: 2
  speed: 0
  coordination: -1
  coverage: 85%
  weight: 12 lb
  cost: 74 gp

- name: Heavy Leather Vest
  material: Heavy Leather
  dr: 4
  speed: -1
  coordination: -3
  coverage: 85%
  weight: 12 lb
  cost: 210 gp

- name: Heavy Leather Suit
  material: Heavy Leather
  dr: 4
  speed: -1
  coordination: -3
  coverage: 85%
  weight: 49 lb
  cost: 490 gp

- name: Scale Vest
  material: Scale
  dr: 10
  speed: -1
  coordination: -3
  coverage: 95%
  weight: 30 lb
  cost: 580 gp

- name: Scale Shirt
  material: Scale
  dr: 10
  speed: -2
  coordination: -6
  coverage: 95%
  weight: 35 lb
  cost: 690 gp

- name: Scale Suit
  material: Scale
  dr: 10
  speed: -2
  coordination: -6
  coverage: 95%
  weight: 68 lb
  cost: 1,348 gp

- name: Light Mail Vest
  material: Mail
  dr: 8
  speed: 0
  coordination: 0
  coverage: 90%
  weight: 12 lb
  cost: 525 gp

- name: Light Mail Shirt
  material: Mail
  dr: 8
  speed: -1
  coordination: -2
  coverage: 90%
  weight: 15 lb
  cost: 625 gp

- name: Light Mail Suit
  material: Mail
  dr: 8
  speed: -1
  coordination: -2
  coverage: 90%
  weight: 29 lb
  cost: 1,225 gp

- name: Light Mail Coif
  material: Mail
  dr: 8
  speed: 0
  coordination: 0
  coverage: 90%
  weight: 4 lb
  cost: 175 gp

- name: Heavy Mail Vest
  material: Mail
  dr: 11
  speed: -2
  coordination: -3
  coverage: 90%
  weight: 19 lb
  cost: 1,260 gp

- name: Heavy Mail Shirt
  material: Mail
  dr: 11
  speed: -2
  coordination: -3
  coverage: 90%
  weight: 22 lb
  cost: 1,500 gp

- name: Heavy Mail Suit
  material: Mail
  dr: 11
  speed: -2
  coordination: -3
  coverage: 90%
  weight: 44 lb
  cost: 2,940 gp

- name: Heavy Mail Coif
  material: Mail
  dr: 11
  speed: 0
  coordination: 0
  coverage: 90%
  weight: 6 lb
  cost: 420 gp

- name: Light Plate w/ Helm
  material: Plate
  dr: 14
  speed: -2
  coordination: -4
  coverage: 95%
  weight: 56 lb
  cost: 7,000 gp

- name: Heavy Plate w/ Helm
  material: Plate
  dr: 16
  speed: -2
  coordination: -4
  coverage: 95%
  weight: 90 lb
  cost: 11,200 gp
