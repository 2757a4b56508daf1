- name: Pool
  inputs: {count: {type: integer, default: 2}}
  steps: {total: (count)d6}
- name: Count
  steps: {rounds: d4, repeat: rounds * 2}
  show: [rounds, repeat]
- name: Draw
  steps: {highest: d6, lowest: highest - 1}
- name: Entries
  steps: {matches: d2}
- name: Straight
  inputs: {item: {type: link, to: picture, default: Rope}}
  steps:
    reroll: pool(count=3).total + count().repeat + draw().lowest + entries().matches
    matched: reroll + roll(item.pool) + item.count + lookup("Faces").print
  examples:
    - given: {reroll: 10}
      expect: {reroll: 10}
