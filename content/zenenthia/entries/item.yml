- name: Common Poison
  text: |
    A black-market flask, priced by [[Poison Prices|strength]]. It coats one slashing or piercing
    melee weapon, or three small piercing missiles or thrown weapons, and stays potent there for
    some 5 minutes. It works through a wound or when swallowed; see [[injury#Poisons]].

- name: Sleeping Poison
  text: |
    It is priced and applied as a [[Common Poison]], and resisted with the same save. It does no
    damage. After one full round, a victim who failed the save sleeps for a minute per point of
    strength.

    In an uproar, such as a melee, only a failure by more than 5 brings sleep. A narrower one leaves
    the victim reeling, with −3 on everything that uses Agility or Perception, attacks and Dodge
    included.

- name: Acid
  text: |
    A glass flask that costs a little more than the poison it was refined from. It breaks on a hard
    surface, and in a round its mist fills a 5-foot square. Those inside get clear by winning an
    opposed Agility check against the thrower, unless the flask itself hit them. Otherwise they:

    - take the poison's instant damage, with none to follow;
    - lose a sixth of its strength from Melee Attack and Defense for `dice: d4` rounds;
    - make a Willpower check against its strength, or do nothing but choke for `dice: d4` rounds,
      with a new check each turn.

    See [[Smoke and acid]].

- name: Healing Potion
  text: |
    One dose, priced by [[Healing Potion Prices|strength]], which at once restores that many hit
    points and mends wounds. In a fight, drinking it is an attack action.

- name: Antidote Potion
  text: |
    Five doses, priced by [[Antidote Prices|strength]]. A dose adds its strength to your saves
    against a [[Common Poison]] until that wears off, and helps against no other sort. Taken
    beforehand, it protects you for 30 minutes.

- name: Smoke Bomb
  cost: 1 gp
  text: |
    It fills a 10-foot square for 2 rounds, giving 50% concealment (+2 Defense). An Assassin with
    [[Smoke Screen]] can vanish in it. It is seldom sold outside [[Nilohan]].

- name: Caltrops
  cost: 1 gp
  text: |
    They cover a 5-foot square; see [[Stepping on Caltrops]] and [[Caltrop Damage]]. Anyone who
    falls there lands on `dice: d6` of them, each as if trodden on. Being brought to 0 hit points by
    treading on one always means a [[Leg Wound]].

- name: Grappling Hook with rope
  cost: 10 sp
  text: Set it with a thrown attack, and you can climb the rope in place of the wall.

- name: Climbing Claws
  cost: 10 gp
  text: |
    They give +5 Athletic Skill for climbing, but you can hold nothing else. They are also an
    unarmed grappling weapon that deals `dice: 1d4!` slashing or piercing.

- name: Soft Leather Boots
  cost: 5-75 gp
  text: They give +5 Sneaking Skill for moving silently.

- name: Spiked Boots
  cost: 10-30 gp
  text: |
    Your [[Kick]] deals `dice: 1d4!` piercing.

- name: Quiver
  cost: 5 sp
  text: It holds 30 missiles, and normally comes with a bow or crossbow.

- name: Torch
  cost: 1 sp
  text: |
    It burns for `dice: (d3+3)*30` minutes. The light is clear to 20 feet, and dim to 30, where
    things have 50% concealment.

- name: Lamp
  cost: 1 gp
  text: Its light is clear to 30 feet and dim to 60. Oil costs 1 sp an hour.

- name: Flint and Steel
  cost: 1 gp
  text: |
    With dry tinder or a torch, light a fire with a Survival check at difficulty 15. You have −3 in
    wind, −5 in rain or snow, and +5 with oil. In a fight each try takes a full round.

- name: Rope
  cost: 1 cp
  text: The price is for a foot.

- name: Rations
  cost: 5 sp
  text: One day's food, which keeps for a month.

- name: Sleeping Bag
  aliases: [Bedroll]
  cost: 5 sp
  weight: 5 lb
  text: It lets you [[Rest]] outdoors in fair weather.

- name: Tent
  cost: 10 gp
  weight: 20 lb
  text: It lets a party with sleeping bags [[Rest]] outdoors in any weather.

- name: Cart
  cost: 15 gp
  text: It holds 1,000 lb.

- name: Wagon
  cost: 50 gp
  text: It holds 4,000 lb, and usually has a canvas top that comes off.

- name: Compass
  cost: 5 sp
  text: It shows you your directions.

- name: Sextant
  cost: 50 gp
  text: |
    With a point of [[Survival Skill]], you can use it to find your bearings and your exact place on
    a map.

- name: Hacksaw
  cost: 5 sp
  weight: 1 lb
  text: It cuts metal, loudly, at about a centimetre every 2 minutes.

- name: Wedge and Hammer
  cost: 5 sp
  weight: 2 lb
  text: |
    You have +5 to break doors, chests, chains and locks. It also serves to chip stone and to prop
    things up or open.

- name: Lockpick
  cost: 1 gp
  text: It gives +5 to pick locks, if you have [[Lockpick/Disarm Trap]].

- name: Masterwork Lockpick
  cost: 10 gp
  text: It gives +10 to pick locks, if you have [[Lockpick/Disarm Trap]].
