- name: Intimidate
  text: Frightening someone into obedience.

- name: Climb
  text: Scaling walls and obstacles.

- name: Pickpocket
  text: Stealing what someone has on them.

- name: Lockpick/Disarm Trap
  text: Opening locks and making traps safe.

- name: Sense Motive
  text: Telling when you are being lied to.

- name: Bluff
  text: Making someone believe a lie.

- name: Search Room
  text: |
    Finding hidden doors, traps and treasure. A profession may limit it to wood, stone or cavern.

- name: Perform
  text: |
    Winning over an audience by one art, such as song, dance, acrobatics, juggling, poetry or
    acting.

- name: Torture
  text: |
    Causing the most pain while keeping the victim alive and awake. No Paladin does it, and hardly
    any Ranger.

- name: Hide/Move Silently
  text: Going unseen and unheard.

- name: Knowledge
  text: |
    One subject, such as a country's history, a further language, monsters or a commodity. A
    terrain's ecology helps with Survival and Healing there.

- name: Crafting
  aliases: [Carpentry]
  text: |
    One trade, such as smith, fletcher, carpenter or engineer. It may let you improvise arms and
    armour.

- name: Tracking
  text: Following a trail and reading what it tells.
