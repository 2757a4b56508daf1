- name: Padded Barding
  cost: 40-60 gp
  weight: 30 lb
  speed: -5
  defense: 5
  min_strength: 23
  text: Quilting that cushions knocks and collisions.

- name: Scale Barding
  cost: 400-500 gp
  weight: 100 lb
  speed: -15
  defense: 8
  min_strength: 28
  text: Metal scales over padding, which only the strongest horses can bear.

- name: Plated Barding
  cost: 300-400 gp
  weight: 60 lb
  speed: -10
  defense: 4
  min_strength: 20
  text: |
    Steel for the head, neck, chest and rump. It can be worn alone, or over either other barding. In
    that case add its figures to theirs, except that it raises their minimum Strength by 5.
