- name: Courtier
  emblem: icon:crown
  stats: {vitality: -1}
  skills: {survival: -3}
  gold: (d3+3)*100
  points: d3+3
  spend_on: [Bluff, Perform, Sense Motive]
  at_double_cost: [Intimidate, Knowledge]
  text: |
    You grew up rich and sheltered among schemers. Your Knowledge must be of languages or history.

- name: Woodsman
  emblem: icon:wood-axe
  skills: {weapon: 1, ranged: 1}
  points: d3+3
  spend_on: [Tracking, Climb, Hide/Move Silently]
  at_double_cost: [Knowledge]
  text: |
    You lived by hunting. Your Weapon Skill point goes to a ranged weapon, and your Knowledge must
    be of ecology. In woods you have +3 Survival Skill, +3 Healing Skill and +1 Perception; in a
    city, −1 Perception. Unused to people, you have −1 whenever [[Bluff]] or [[Sense Motive]] would
    apply.

- name: Law Enforcement
  emblem: icon:manacles
  skills: {weapon: 1, melee: 1}
  points: d3+3
  spend_on: [Intimidate, Sense Motive, Search Room, Tracking, Torture]
  text: You were a watchman, an investigator or a jailer. Your Search Room covers wood or stone.

- name: Clerk
  emblem: icon:quill-ink
  points: d3+3
  spend_on: [Knowledge]
  text: |
    You were a scribe, a bookkeeper, a librarian or the like. You know an elven or dwarven language
    of your choice, and are literate in all your languages.

- name: Craftsman
  emblem: icon:anvil
  points: d3+3
  spend_on: [Crafting]
  text: |
    You can make things in your trade's material, as a smith does in metal. A trade of the hands
    gives +1 Strength, and one of the mind, such as architect or engineer, +1 Perception. Carpenters
    and engineers have +1 wherever the DM thinks a grasp of construction helps, as in searching
    rooms, forcing doors or shifting loads.

- name: Thief
  emblem: icon:robber
  stats: {agility: 1, willpower: -1}
  skills: {sneaking: 3}
  points: d3+3
  spend_on: [Bluff, Hide/Move Silently, Search Room, Lockpick/Disarm Trap, Pickpocket]
  text: |
    You got by on the edges of a big city, with few scruples. Your Search Room may be of any sort.

- name: Alchemist
  emblem: icon:round-bottom-flask
  text: |
    You studied the making of potions. You have [[Medicinal Herb]], and your choice of
    [[feat:Healing Potion|Healing Potion]] or [[concoct-poison-ranger|Concoct Poison]], even without
    their requirements.

- name: Thug
  emblem: icon:brass-knuckles
  stats: {strength: 1}
  skills: {grappling: 3}
  points: d3+3
  spend_on: [Intimidate]
  at_double_cost: [Bluff, Torture, Sense Motive]
  text: You were hired muscle, whether as a bouncer, a bodyguard or a street bully.

- name: Sailor
  emblem: icon:anchor
  stats: {strength: 1}
  points: d3+3
  spend_on: [Crafting, Knowledge]
  text: |
    You have seen the world. Your Crafting must be carpentry, and your Knowledge languages or
    history. At sea you have +3 Survival Skill, and under open sky you can always place yourself
    roughly on a map.

- name: Performer
  emblem: icon:lyre
  points: d3+3
  spend_on: [Perform]
  text: |
    You were a player, a jester or a circus hand. Spread your points over any arts; some of the
    [[Performing Arts]] bring other benefits.

- name: Merchant
  emblem: icon:two-coins
  gold: d3*100
  points: d3+3
  spend_on: [Bluff, Sense Motive, Knowledge]
  text: |
    You ran a business. Your Knowledge must be of a commodity. You have +1 to haggle, and to value
    goods that you know.

- name: Squire
  emblem: icon:knight-banner
  skills: {weapon: 1, melee: 1, mounted: 3, healing: 3}
  points: d3
  spend_on: [Bluff, Sense Motive]
  text: You served a knight at court and in the field, and learned a little of everything.

- name: Soldier
  emblem: icon:pikeman
  skills: {weapon: 1, melee: 1, parrying: 1, dodging: 1}
  text: |
    You bore arms for pay. Take one free feat: [[Improved 2 Weapon Fighting]],
    [[Improved Shield Fighting]], [[Power Attack]] or [[Rapid Reload]].

- name: Trained from Childhood
  emblem: icon:archery-target
  aliases: [Trained from Birth]
  text: |
    Your class is the only life that you have known. Spread `dice: d3+3` more skill points among its
    class skills. You gain the feat at level 3 without rolling.
