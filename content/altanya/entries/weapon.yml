- name: Battle Axe
  aliases: ["Axe, Battle"]
  skill: Axe
  hands: Two
  text: A great axe, built for war.
- name: Double-Bladed Axe
  aliases: ["Axe, Double-Bladed"]
  skill: Axe
  hands: Two
  text: A big axe with an edge on each side of its head.
- name: Hatchet
  skill: Axe
  hands: One
  text: A small axe, light enough for one hand.
- name: Pick
  skill: Axe
  text: Built like a [[Double-Bladed Axe]], with a spike and a hoe for its blades.
- name: War Hammer
  aliases: [War-hammer]
  skill: Axe
  text: Nearly 30 lb of hammer, with a great spike behind its face.

- name: Long Bow
  aliases: ["Bow, long"]
  skill: Bow
  text: An infantry bow that shoots far and hits hard.
- name: Short Bow
  aliases: ["Bow, short"]
  skill: Bow
  text: A simple wooden bow, in one piece or two.
- name: Hand Crossbow
  aliases: ["Crossbow, hand"]
  skill: Bow
  hands: One
  text: A tiny crossbow.
- name: Large Crossbow
  aliases: ["Crossbow, large"]
  skill: Bow
  text: A heavy bow on a stock. It shoots only in alternate rounds.

- name: Club
  skill: Club
  hands: Either
  text: A stout length of wood, and the simplest weapon there is.
- name: Large Club
  aliases: ["Club, Large"]
  skill: Club
  hands: Either
  text: A [[weapon:Club|club]] with more wood in it.
- name: Light Mace
  aliases: ["Mace, Light"]
  skill: Club
  hands: One
  text: A haft with a weighted head.
- name: Heavy Mace
  aliases: ["Mace, Heavy"]
  skill: Club
  hands: Either
  text: Its head is a spiked metal ball. It outweighs a [[Light Mace]] by some 5 lb.
- name: Morning Star
  skill: Club
  text: A [[Heavy Mace]] with a haft of metal.
- name: Nunchucks
  aliases: [Nun chucks]
  skill: Club
  text: A pair of sticks, chained together.
- name: Tonfa
  skill: Club
  text: A baton like a nightstick.

- name: Grain Flail
  aliases: ["Flail, grain"]
  skill: Flail
  hands: One
  text: A farmer's threshing tool, with a bar that swings loose from its handle.
- name: Military Flail
  aliases: ["Flail, military"]
  skill: Flail
  hands: Either
  text: The [[Grain Flail]] remade for war, with a head, a short chain and a haft of about 2 ft.

- name: Dagger
  skill: Knife
  text: A blade under 16 inches long.
- name: Punching Dagger
  aliases: ["Dagger, Punching"]
  skill: Knife
  text: Its 6-inch blade juts from your fist, between the first two fingers.
- name: Hunting Knife
  skill: Knife
  text: Made to cut hide and bone.

- name: Sling
  skill: Sling
  text: A leather strap, pouched to take a stone.

- name: Glaive
  skill: Spear
  hands: Two
  text: A cleaver's blade on a 2 m pole.
- name: Halberd
  skill: Spear
  hands: Two
  text: A 2 m pole that bears an axe head at one end, a pick at the other.
- name: Javelin
  skill: Spear
  hands: One
  thrown: true
  text: A long spear whose head is weighted for the throw.
- name: Light Lance
  aliases: ["Lance, Light"]
  skill: Spear
  text: A jousting spear, quick to shatter.
- name: Heavy Lance
  aliases: ["Lance, Heavy"]
  skill: Spear
  text: A cavalry lance, built to stay whole.
- name: Pike
  skill: Spear
  hands: Two
  text: A poleaxe 12 ft long.
- name: Quarterstaff
  aliases: [Quarter staff]
  skill: Spear
  hands: Either
  text: A walking staff stout enough to fight with.
- name: Sickle
  skill: Spear
  hands: Two
  text: The scythe that Death carries.
- name: Half Spear
  aliases: ["Spear, Half"]
  skill: Spear
  thrown: true
  text: Shorter than a [[Small Spear]], and a touch faster.
- name: Small Spear
  aliases: ["Spear, small", Short Spear]
  skill: Spear
  hands: One
  thrown: true
  text: Also called a short spear.
- name: Large Spear
  aliases: ["Spear, large", Long Spear]
  skill: Spear
  hands: Two
  text: Also called a long spear. It measures 3 m.
- name: Trident
  skill: Spear
  hands: Two
  thrown: true
  text: A spear with three tines.

- name: Bastard Sword
  aliases: ["Sword, bastard"]
  skill: Sword
  hands: Two
  text: Two edges, made for ripping armor open.
- name: Broad Sword
  aliases: ["Sword, broad"]
  skill: Sword
  hands: Two
  text: A slashing blade of 1.5 m.
- name: Claymore
  skill: Sword
  hands: Two
  text: Much like a [[Long Sword]] to look at. It outweighs a [[Bastard Sword]] by nearly 5 lb.
- name: Cutlass
  skill: Sword
  hands: Either
  text: A sword with one edge.
- name: Great Sword
  aliases: ["Sword, great"]
  skill: Sword
  hands: Two
  text: A barbarian's weapon, 2 m long and nearly 30 lb.
- name: Katana
  skill: Sword
  hands: One
  text: A gently curved blade with one edge.
- name: Dire Katana
  aliases: ["Katana, Dire"]
  skill: Sword
  hands: Either
  text: A [[Katana]] that is heavier by 4 lb.
- name: Long Sword
  aliases: ["Sword, long"]
  skill: Sword
  hands: Two
  text: Two edges, and about 1.5 m long.
- name: Rapier
  skill: Sword
  hands: One
  text: A duelist's needle of a blade.
- name: Saber
  skill: Sword
  hands: One
  text: Two edges, and slightly longer than a [[Short Sword]].
- name: Scimitar
  skill: Sword
  hands: Either
  text: One edge, on a moderate curve.
- name: Short Sword
  aliases: ["Sword, short"]
  skill: Sword
  hands: One
  text: Not much longer than a [[Dagger]].
- name: Tulwar
  skill: Sword
  hands: Either
  text: A big, curved blade.

- name: Dart
  thrown: true
  text: A little pointed missile, which also fits a [[Blowgun]].
- name: Throwing Axe
  aliases: [Throwing axes]
  thrown: true
  text: A light axe, weighted to arrive edge first.
- name: Throwing Knife
  aliases: [Throwing knives]
  thrown: true
  text: A light knife, weighted to arrive blade first.
- name: Throwing Star
  aliases: [Throwing Stars]
  thrown: true
  text: A little disc of three or more blades. A good throw never fails to stick.

- name: Blowgun
  aliases: [Blow gun]
  text: A long wooden tube that shoots a [[Dart]].
- name: Gauntlet
  text: A glove of metal.
- name: Spiked Gauntlet
  aliases: ["Gauntlet, Spiked"]
  text: A [[Gauntlet]] with spiked knuckles.
- name: Machete
  damage_modifier: -1
  text: |
    A blade for clearing brush. As a weapon of last resort it takes `= damage_modifier` on its
    [[Damage]], and is likely to break.
