- name: Come
  tier: Simple
  difficulty: 15
  text: It leaves off what it is doing and returns to you.

- name: Stay
  tier: Simple
  difficulty: 15
  text: It waits where it is. Add 3 for every 5 minutes.

- name: Speak
  tier: Simple
  difficulty: 17
  text: It gives voice.

- name: Attack
  tier: Simple
  difficulty: 20
  text: It goes for the kill.

- name: Non-Lethal
  tier: Simple
  difficulty: 25
  text: It pins a target and spares its life.

- name: Fetch
  tier: Simple
  difficulty: 15
  text: It brings you a thing. Add 10 unless you threw it.

- name: Follow
  tier: Simple
  difficulty: 20
  text: It takes up a trail, usually by scent.

- name: Play dead
  tier: Simple
  difficulty: 15
  text: It lies quite still. Add 3 for every minute.

- name: Guard
  tier: Advanced
  difficulty: 20
  text: It sets on any stranger who enters a place.

- name: Protect
  tier: Advanced
  difficulty: 25
  text: It stays by someone else and defends them.

- name: Find
  tier: Advanced
  difficulty: 25
  text: It hunts for one particular thing.

- name: Retreat
  tier: Advanced
  difficulty: 20
  text: It quits the fight.

- name: Sneak Attack
  tier: Advanced
  difficulty: 25
  text: It tries to catch a foe unawares.

- name: Deliver Message
  tier: Advanced
  difficulty: 25
  text: It seeks out a person and gives an agreed signal, such as three barks. It can learn several.
