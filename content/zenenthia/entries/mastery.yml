- name: Beginner
  points: 1
  bonus: 1
  text: The rudiments, learned in days or weeks.

- name: Novice
  points: 2
  bonus: 2
  text: A month or two of practice.

- name: Apprentice
  points: 3
  bonus: 3
  text: Six months to a year of formal training, and often years more.

- name: Journeyman
  points: 4
  bonus: 5
  text: Fully trained, and sure of a decent living.

- name: Master
  points: 5
  bonus: 7
  text: Decades of work or a rare gift. A great city has only a few.

- name: Renowned
  points: 6
  bonus: 10
  text: Among the best who have ever lived, and sought out by kings.
