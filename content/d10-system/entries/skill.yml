- name: Acrobatics
  stat: Coordination
  group: Physical
  text: Keep your footing, roll, vault and run across rooftops.

- name: Animal Training
  stat: Perception
  group: Practical
  text: Read a beast closely enough to manage and teach it.

- name: Archery
  stat: Coordination
  group: Physical
  text: Hit a distant mark with a bow, a crossbow or the like.

- name: Awareness
  stat: Perception
  group: Practical
  text: Spot the detail or the danger that others walk past.

- name: Climbing
  aliases: [Climb]
  stat: Coordination
  group: Physical
  text: Get up a wall, cliff or anything else that offers a grip.

- name: Cook
  stat: Craft
  group: Practical
  text: Make food that keeps a company fed and in good heart.

- name: Diplomacy
  stat: Social
  group: Social
  text: Win people over truthfully, through good sense and good faith.

- name: Disguise
  stat: Craft
  group: Practical
  text: Change your looks to pass as another person.

- name: Dodge
  stat: Speed
  group: Physical
  text: Be somewhere else when the blow lands.

- name: Fast Reflex
  stat: Speed
  group: Physical
  text: Respond in an instant. It also sets the most attacks that you can make in a round.

- name: First Aid
  stat: Craft
  group: Practical
  text: Bandage someone on the spot and stop them getting worse.

- name: Forgery
  stat: Craft
  group: Physical
  text: Fake a paper, a signature or a portrait.

- name: Gamble
  stat: Intelligence
  group: Practical
  text: Judge the chances at the gaming table and play them well.

- name: Grappling
  stat: Coordination
  group: Physical
  text: Seize, pin, lock or throw an opponent.

- name: Guile
  stat: Social
  group: Social
  text: Lie, mislead and steer people without their noticing.

- name: Hand to Hand
  stat: Coordination
  group: Physical
  text: Fight with fists and feet.

- name: Healing
  stat: Craft
  group: Practical
  text: Treat the injured with dressings and herbs.

- name: Impersonation
  stat: Social
  group: Performance
  text: Play a part so well that people believe it, on stage or off.

- name: Instruct
  stat: Intelligence
  group: Practical
  text: Pass on what you know so that it sticks.

- name: Intimidation
  stat: Social
  group: Social
  text: Get your way by frightening someone.

- name: Language
  stat: Intelligence
  group: Practical
  text: Follow and speak tongues other than your own.

- name: Law
  stat: Intelligence
  group: Practical
  text: Know what the law says, and argue what it means.

- name: Leatherwork
  stat: Craft
  group: Practical
  text: Turn hide into armour, bags and garments.

- name: Masonry
  stat: Craft
  group: Practical
  text: Raise walls and buildings in brick or stone.

- name: Mechanics
  stat: Craft
  group: Practical
  text: Build, mend or defeat clockwork, traps and other devices.

- name: Metalsmith
  stat: Craft
  group: Practical
  text: Make arms, armour and tools at the forge.

- name: Music
  stat: Craft
  group: Performance
  text: Hold and lift an audience with voice or instrument.

- name: Navigation
  stat: Intelligence
  group: Practical
  text: Plot a route and follow it on a map.

- name: Negotiation
  stat: Social
  group: Social
  text: Strike a deal over a price, a favour or supplies.

- name: Oratory / Acting
  aliases: [Oratory, Acting]
  stat: Social
  group: Performance
  text: Move a crowd with a speech or a tale.

- name: Pick Lock
  stat: Craft
  group: Practical
  text: Get past a lock fast when you have no key.

- name: Pick Pocket
  stat: Coordination
  group: Physical
  text: Lift something small from a person who never feels it go.

- name: Provocation
  stat: Social
  group: Social
  text: Needle someone until their temper takes over.

- name: Research
  stat: Intelligence
  group: Practical
  text: Dig facts out of your sources and fit them together.

- name: Riding
  stat: Coordination
  group: Physical
  text: Stay on a mount and make it go where you want.

- name: Sailing
  stat: Coordination
  group: Physical
  text: Handle a boat or anything under sail.

- name: Seduction
  stat: Social
  group: Social
  text: Sway someone by making them want you.

- name: Shield
  stat: Coordination
  group: Physical
  text: Catch or turn a blow on a shield, for a better defense.

- name: Sleight of Hand
  stat: Coordination
  group: Physical
  text: Palm a coin or a card while people watch.

- name: Strategy & Tactics
  stat: Intelligence
  group: Practical
  text: Lay an ambush or plan a battle.

- name: Survival
  stat: Perception
  group: Practical
  text: Find food and shelter in the wild, with no help.

- name: Swimming
  stat: Coordination
  group: Physical
  text: Stay afloat and make headway.

- name: Tailor
  stat: Craft
  group: Practical
  text: Design, stitch and repair clothes and other cloth goods.

- name: Throw
  stat: Coordination
  group: Physical
  text: Send a knife, axe, stone or ball where you aim it.

- name: Track
  stat: Perception
  group: Practical
  text: Read the signs that a quarry leaves, and follow them.

- name: Woodcraft
  stat: Craft
  group: Practical
  text: Do a carpenter's or a carver's work.
