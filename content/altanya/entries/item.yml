- {name: Backpack, aliases: [Back pack], cost: 1 silver}
- {name: Ballista}
- {name: Heavy Ballista, variant_of: Ballista, cost: 500 gold}
- {name: Light Ballista, variant_of: Ballista, cost: 350 gold}
- {name: Blanket}
- {name: Poor Blanket, variant_of: Blanket, cost: 2 copper}
- {name: Good Blanket, variant_of: Blanket, cost: 8 copper}
- {name: Winter Blanket, variant_of: Blanket, cost: 1 gold}
- {name: Wool Blanket, variant_of: Blanket, cost: 2 gold}
- name: Breathing Tube
  cost: 2 silver
  text: |
    A foot of waxed and oiled reed. While its tip clears the surface, you can stay underwater as
    long as you like.
- {name: Boat}
- {name: Paddle Boat, variant_of: Boat, cost: 15 gold, length: 6 ft}
- {name: Raft, variant_of: Boat, cost: 5 gold, length: 4 ft}
- {name: Sailboat, variant_of: Boat, cost: 900 gold, length: 125 ft}
- {name: Transport Ship, variant_of: Boat, cost: 2245 gold, length: 180 ft}
- {name: Tugboat, variant_of: Boat, cost: 1793 gold, length: 97 ft}
- {name: Warship, variant_of: Boat, cost: 4139 gold, length: 231 ft}
- {name: "Book, Blank", cost: 20 gold}
- {name: Boots, aliases: [Boot]}
- {name: Poor Boots, variant_of: Boots, cost: 2 copper}
- {name: Good Boots, variant_of: Boots, cost: 4 copper}
- {name: Royal Boots, variant_of: Boots, cost: 1 silver}
- name: Waterproofed Boots
  aliases: ["Boots, Waterproofed"]
  variant_of: Boots
  cost: 4 silver
  text: |
    Heavy boots of oiled hide. Tuck your trousers in and draw the laces at the knee, and you can
    wade with dry feet.
- {name: Bucket, cost: 2 silver}
- name: Camouflage Paint Kit
  cost: 5 gold
  bonus: +1
  uses: 12
  text: |
    A small leather case of brown, green, yellow, white and black greasepaint, with brushes,
    cleaning cream and a mirror. Painting your bare skin gives `= bonus` on [[skill:Hide]] checks.
    There is enough to do so `= uses` times.
- {name: Camp Cooking Kit, cost: 15 gold}
- {name: Candle, cost: 1 copper, light: 5 ft}
- {name: Crate of 100 Candles, variant_of: Candle, cost: 9 silver}
- {name: Canteen, cost: 6 silver}
- {name: "Cards, Playing", cost: 2 silver}
- name: Chain Leash
  cost: 3 gold
  bonus: +1
  text: |
    Between 6 and 12 ft of chain, with a leather muzzle. It adjusts to anything from a small
    raccoon to a big wolf, and other sizes are sold for other beasts. A good fit gives `= bonus` on
    [[Animal Handling]] checks with that animal.
- {name: Chest}
- {name: Small Chest, variant_of: Chest, cost: 2 silver}
- {name: Medium Chest, variant_of: Chest, cost: 1 gold}
- {name: Large Chest, variant_of: Chest, cost: 4 gold}
- {name: Climber's Kit, aliases: [Climbers Kit], cost: 7 gold}
- {name: Cloak}
- {name: Poor Cloak, variant_of: Cloak, cost: 4 silver}
- {name: Good Cloak, variant_of: Cloak, cost: 1 gold}
- {name: Royal Cloak, variant_of: Cloak, cost: 2 gold}
- {name: Clothes}
- {name: Poor Clothes, variant_of: Clothes, cost: 3 copper}
- {name: Good Clothes, variant_of: Clothes, cost: 1 silver}
- {name: Royal Clothes, variant_of: Clothes, cost: 5 silver}
- {name: Compass, cost: 400 gold}
- {name: Drink}
- {name: Beer, aliases: [Bear], variant_of: Drink, cost: 8 copper}
- {name: Dwarven Spirit, variant_of: Drink, cost: 1 gold}
- {name: Elven Spirit, variant_of: Drink, cost: 8 silver}
- {name: Goat's Milk, variant_of: Drink, cost: 4 copper}
- {name: Juice, variant_of: Drink, cost: 3 copper}
- {name: Wine, variant_of: Drink}
- {name: New Wine, variant_of: Wine, cost: 3 silver}
- {name: Wine (8 years), variant_of: Wine, cost: 4 gold}
- {name: Wine (15 years or more), variant_of: Wine, cost: 13 gold}
- name: Falconry Gauntlet
  aliases: [Perch Glove]
  cost: 5 silver
  text: Thick leather the length of your arm, as a perch for a [[Falcon]] or [[Hawk]].
- {name: First Aid Kit, cost: 5 gold}
- {name: Fishing Rod, cost: 6 silver}
- name: Fishing Tackle
  cost: 2 silver
  bonus: +1
  text: |
    Finely made wooden lures, feather flies and catgut line. If you have wilderness [[Lore]], they
    give `= bonus` on checks to do with fishing.
- {name: Flask, cost: 5 silver}
- {name: Flint & Steel, cost: 4 silver}
- {name: Food}
- {name: Grains, variant_of: Food, cost: 1 copper}
- {name: Cheese, variant_of: Food, cost: 4 copper}
- {name: Eggs, variant_of: Food, cost: 2 copper}
- {name: Fruits, variant_of: Food, cost: 2 copper}
- {name: Meats, variant_of: Food, cost: 2 silver}
- {name: Vegetables, variant_of: Food, cost: 3 copper}
- {name: Fur, cost: 3 gold}
- {name: Grappling Hook, cost: 1 gold}
- name: Glass Cutter
  aliases: [Glass-cutter]
  cost: 80 gold
  text: |
    A chip of diamond on a handle or a ring, which slices glass with little trouble. Windows are
    weaker than doors and less often locked, and this deals with those that are.
- {name: Hammer, cost: 4 silver}
- {name: Hourglass, aliases: [Hour glass, Sand Clock], cost: 15 gold}
- {name: Ink, cost: 1 gold}
- name: Instrument
  text: The DM prices any instrument other than a [[Flute]], [[Guitar]] or [[Trumpet]].
- {name: Flute, variant_of: Instrument, cost: 5 silver}
- {name: Guitar, variant_of: Instrument, cost: 9 silver}
- {name: Trumpet, variant_of: Instrument, cost: 1 gold}
- {name: "Jar or Vial, Empty", aliases: [Jar, Vial, Vile], cost: 6 copper}
- {name: Lamp, cost: 2 gold, light: 15 ft}
- {name: Lantern}
- {name: Bull's-Eye Lantern, variant_of: Lantern, cost: 6 gold, light: 60 ft}
- {name: Hooded Lantern, variant_of: Lantern, cost: 4 gold, light: 25 ft}
- {name: Lock}
- {name: Poor Lock, variant_of: Lock, cost: 3 silver}
- {name: Good Lock, variant_of: Lock, cost: 2 gold}
- {name: Royal Lock, variant_of: Lock, cost: 9 gold}
- {name: Map, cost: 7 silver}
- {name: Mirror, cost: 7 silver}
- {name: Nails (50), aliases: [Nails], cost: 1 silver}
- {name: "Oil, Lamp", cost: 5 silver, light: 15 ft}
- {name: Parchment, aliases: [Paper], cost: 5 silver}
- name: Pet, Trained
  text: The prices are for trained animals. An [[Untrained Animal]] is cheaper.
- {name: Messenger Bird, variant_of: "Pet, Trained", cost: 2 gold}
- {name: Cat, variant_of: "Pet, Trained", cost: 5 gold}
- {name: Cheetah, variant_of: "Pet, Trained", cost: 40 gold}
- {name: Dog, variant_of: "Pet, Trained"}
- {name: Guard Dog, variant_of: Dog, cost: 4 gold}
- {name: Hunting Dog, variant_of: Dog, cost: 7 gold}
- {name: War Dog, variant_of: Dog, cost: 29 gold}
- {name: Donkey, variant_of: "Pet, Trained", cost: 50 gold}
- {name: Elephant, variant_of: "Pet, Trained"}
- {name: War Elephant, variant_of: Elephant, cost: 400 gold}
- {name: Work Elephant, variant_of: Elephant, cost: 290 gold}
- {name: Falcon, variant_of: "Pet, Trained", cost: 22 gold}
- {name: Hawk, variant_of: "Pet, Trained", cost: 20 gold}
- {name: Horse, variant_of: "Pet, Trained"}
- {name: Riding Horse, variant_of: Horse, cost: 80 gold}
- {name: War Horse, variant_of: Horse, cost: 120 gold}
- {name: Work Horse, variant_of: Horse, cost: 55 gold}
- {name: Lion, variant_of: "Pet, Trained", cost: 55 gold}
- {name: Monkey, variant_of: "Pet, Trained", cost: 15 gold}
- {name: Panther, variant_of: "Pet, Trained", cost: 42 gold}
- {name: Tiger, variant_of: "Pet, Trained", cost: 50 gold}
- {name: "Pipe, Smoking", cost: 3 silver}
- name: Potion
  text: The DM sets the price.
- {name: Pouch}
- {name: Small Pouch, variant_of: Pouch, cost: 1 silver}
- {name: Medium Pouch, variant_of: Pouch, cost: 4 silver}
- {name: Large Pouch, variant_of: Pouch, cost: 8 silver}
- {name: Quill, cost: 2 gold}
- {name: Quiver, cost: 4 copper}
- name: Rain Poncho
  cost: 6 gold
  text: A sheet of canvas or the like, often oiled, with a hole for your head. It sheds rain.
- {name: Rations, aliases: [Ration]}
- {name: Rations (1 day), variant_of: Rations, cost: 2 silver}
- {name: Rations (1 week), variant_of: Rations, cost: 1 gold}
- {name: Robe}
- {name: Poor Robe, variant_of: Robe, cost: 1 silver}
- {name: Good Robe, variant_of: Robe, cost: 7 silver}
- {name: Royal Robe, variant_of: Robe, cost: 1 gold}
- {name: Rope}
- {name: Hemp Rope (5 ft), variant_of: Rope, cost: 1 silver}
- {name: Hemp Rope (50 ft), variant_of: Rope, cost: 1 gold}
- {name: Hemp Rope (100 ft), variant_of: Rope, cost: 2 gold}
- {name: Saddle, cost: 1 gold}
- {name: Saddlebags, aliases: [Saddle bags], cost: 2 silver}
- {name: Saw, cost: 2 silver}
- name: Scent Lure
  cost: 3 gold
  text: A reeking liquid that one species, such as deer, wolf or fox, cannot help coming to.
- {name: Scroll Case, cost: 1 gold}
- {name: Sheath, cost: 6 copper}
- name: Sheath, Wrist
  aliases: [Wrist Sheath]
  cost: 3 silver
  text: |
    It hides a [[Dagger]] on your forearm, under the sleeve. A flick of the arm puts the blade in
    your hand, ready to use.
- {name: Shovel, cost: 7 silver}
- {name: Signal Whistle, cost: 5 silver}
- name: Sleeping Bag
  cost: 3 silver
  text: |
    Straw-filled canvas or wool that buckles or ties shut around you. It is snugger than a
    [[Blanket]] and takes more room.
- name: Snowshoes
  cost: 2 silver
  text: |
    Webbed wooden ovals, some 3 ft long, that keep you on top of the snow. Your speed is halved
    until you have had about a day of practice.
- {name: Spyglass, aliases: [Spy-glass, Telescope], cost: 15 gold}
- {name: Star Chart, cost: 100 gold}
- name: Survival Kit
  cost: 10 gold
  text: |
    Odds and ends for an emergency, which you can vary by buying others: parchment and graphite, a
    fishhook with 25 ft of line, a wooden whistle, a pad for a bandage, candy and dried fruit to
    eat or use as bait, a gold piece for bribes, and a razor that cuts rope or deals 1 damage.
- {name: Tent}
- {name: Bell Tent, variant_of: Tent, cost: 4 gold}
- {name: Bundle Tent, variant_of: Tent, cost: 20 gold}
- {name: Pyramid Tent, variant_of: Tent, cost: 15 gold}
- {name: Wedge Tent, variant_of: Tent, cost: 5 gold}
- {name: Thieves' Kit, aliases: [Thieves Kit], cost: 20 gold}
- {name: Tobacco, cost: 4 silver}
- {name: Trap}
- {name: Enclosing Trap, variant_of: Trap, cost: 5 gold}
- {name: Killing Trap, variant_of: Trap, cost: 3 gold}
- {name: Torch, cost: 1 gold, light: 10 ft}
- {name: Underwater Goggles, cost: 7 gold}
- {name: Wagon}
- {name: Small Wagon, variant_of: Wagon, cost: 3 gold}
- {name: Medium Wagon, variant_of: Wagon, cost: 7 gold}
- {name: Large Wagon, variant_of: Wagon, cost: 11 gold}
- {name: Whetstone, aliases: [Wet Stone], cost: 3 silver}
- {name: Wilderness Harness, cost: 2 gold}
