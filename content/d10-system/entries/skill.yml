- name: Acrobatics
  emblem: icon:acrobatic
  stat: Coordination
  group: Physical
  text: Keep your footing, roll, vault and run across rooftops.

- name: Animal Training
  emblem: icon:sitting-dog
  stat: Perception
  group: Practical
  text: Read a beast closely enough to manage and teach it.

- name: Archery
  emblem: icon:bow-arrow
  stat: Coordination
  group: Physical
  text: Hit a distant mark with a bow, a crossbow or the like.

- name: Awareness
  emblem: icon:awareness
  stat: Perception
  group: Practical
  text: Spot the detail or the danger that others walk past.

- name: Climbing
  emblem: icon:mountain-climbing
  aliases: [Climb]
  stat: Coordination
  group: Physical
  text: Get up a wall, cliff or anything else that offers a grip.

- name: Cook
  emblem: icon:cooking-pot
  stat: Craft
  group: Practical
  text: Make food that keeps a company fed and in good heart.

- name: Diplomacy
  emblem: icon:shaking-hands
  stat: Social
  group: Social
  text: Win people over truthfully, through good sense and good faith.

- name: Disguise
  emblem: icon:domino-mask
  stat: Craft
  group: Practical
  text: Change your looks to pass as another person.

- name: Dodge
  emblem: icon:dodging
  stat: Speed
  group: Physical
  text: Be somewhere else when the blow lands.

- name: Fast Reflex
  emblem: icon:sprint
  stat: Speed
  group: Physical
  text: Respond in an instant. It also sets the most attacks that you can make in a round.

- name: First Aid
  emblem: icon:bandage-roll
  stat: Craft
  group: Practical
  text: Bandage someone on the spot and stop them getting worse.

- name: Forgery
  emblem: icon:quill-ink
  stat: Craft
  group: Physical
  text: Fake a paper, a signature or a portrait.

- name: Gamble
  emblem: icon:rolling-dices
  stat: Intelligence
  group: Practical
  text: Judge the chances at the gaming table and play them well.

- name: Grappling
  emblem: icon:grab
  stat: Coordination
  group: Physical
  text: Seize, pin, lock or throw an opponent.

- name: Guile
  emblem: icon:fox-head
  stat: Social
  group: Social
  text: Lie, mislead and steer people without their noticing.

- name: Hand to Hand
  emblem: icon:punch
  stat: Coordination
  group: Physical
  text: Fight with fists and feet.

- name: Healing
  emblem: icon:healing
  stat: Craft
  group: Practical
  text: Treat the injured with dressings and herbs.

- name: Impersonation
  emblem: icon:duality-mask
  stat: Social
  group: Performance
  text: Play a part so well that people believe it, on stage or off.

- name: Instruct
  emblem: icon:teacher
  stat: Intelligence
  group: Practical
  text: Pass on what you know so that it sticks.

- name: Intimidation
  emblem: icon:angry-eyes
  stat: Social
  group: Social
  text: Get your way by frightening someone.

- name: Language
  emblem: icon:talk
  stat: Intelligence
  group: Practical
  text: Follow and speak tongues other than your own.

- name: Law
  emblem: icon:gavel
  stat: Intelligence
  group: Practical
  text: Know what the law says, and argue what it means.

- name: Leatherwork
  emblem: icon:animal-hide
  stat: Craft
  group: Practical
  text: Turn hide into armour, bags and garments.

- name: Masonry
  emblem: icon:brick-wall
  stat: Craft
  group: Practical
  text: Raise walls and buildings in brick or stone.

- name: Mechanics
  emblem: icon:gears
  stat: Craft
  group: Practical
  text: Build, mend or defeat clockwork, traps and other devices.

- name: Metalsmith
  emblem: icon:anvil-impact
  stat: Craft
  group: Practical
  text: Make arms, armour and tools at the forge.

- name: Music
  emblem: icon:lyre
  stat: Craft
  group: Performance
  text: Hold and lift an audience with voice or instrument.

- name: Navigation
  emblem: icon:compass
  stat: Intelligence
  group: Practical
  text: Plot a route and follow it on a map.

- name: Negotiation
  emblem: icon:trade
  stat: Social
  group: Social
  text: Strike a deal over a price, a favour or supplies.

- name: Oratory / Acting
  emblem: icon:public-speaker
  aliases: [Oratory, Acting]
  stat: Social
  group: Performance
  text: Move a crowd with a speech or a tale.

- name: Pick Lock
  emblem: icon:lockpicks
  stat: Craft
  group: Practical
  text: Get past a lock fast when you have no key.

- name: Pick Pocket
  emblem: icon:robber-hand
  stat: Coordination
  group: Physical
  text: Lift something small from a person who never feels it go.

- name: Provocation
  emblem: icon:shouting
  stat: Social
  group: Social
  text: Needle someone until their temper takes over.

- name: Research
  emblem: icon:archive-research
  stat: Intelligence
  group: Practical
  text: Dig facts out of your sources and fit them together.

- name: Riding
  emblem: icon:horse-head
  stat: Coordination
  group: Physical
  text: Stay on a mount and make it go where you want.

- name: Sailing
  emblem: icon:sailboat
  stat: Coordination
  group: Physical
  text: Handle a boat or anything under sail.

- name: Seduction
  emblem: icon:rose
  stat: Social
  group: Social
  text: Sway someone by making them want you.

- name: Shield
  emblem: icon:round-shield
  stat: Coordination
  group: Physical
  text: Catch or turn a blow on a shield, for a better defense.

- name: Sleight of Hand
  emblem: icon:card-pick
  stat: Coordination
  group: Physical
  text: Palm a coin or a card while people watch.

- name: Strategy & Tactics
  emblem: icon:chess-knight
  stat: Intelligence
  group: Practical
  text: Lay an ambush or plan a battle.

- name: Survival
  emblem: icon:campfire
  stat: Perception
  group: Practical
  text: Find food and shelter in the wild, with no help.

- name: Swimming
  emblem: icon:swimfins
  stat: Coordination
  group: Physical
  text: Stay afloat and make headway.

- name: Tailor
  emblem: icon:sewing-needle
  stat: Craft
  group: Practical
  text: Design, stitch and repair clothes and other cloth goods.

- name: Throw
  emblem: icon:thrown-knife
  stat: Coordination
  group: Physical
  text: Send a knife, axe, stone or ball where you aim it.

- name: Track
  emblem: icon:footprint
  stat: Perception
  group: Practical
  text: Read the signs that a quarry leaves, and follow them.

- name: Woodcraft
  emblem: icon:hand-saw
  stat: Craft
  group: Practical
  text: Do a carpenter's or a carver's work.
