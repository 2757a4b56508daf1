- name: Weapon Skill
  text: |
    Your handling of one type of weapon. Each type is a separate skill. So is unarmed fighting, and
    all shields share one. It gives [[Proficiency]], more [[Attacks per Round]] and a wider threat
    range.

- name: Melee Attack Skill
  aliases: [Melee Skill]
  text: |
    Timing, feinting and an eye for openings, with any weapon. Its bonus adds to [[Melee Attack]].

- name: Thrown Attack Skill
  aliases: [Throwing Skill, Thrown Skill]
  text: |
    Its bonus adds to [[Ranged Attack]] with anything that you throw, and it extends your
    [[Throwing Range]].

- name: Ranged Attack Skill
  aliases: [Ranged Skill]
  text: Its bonus adds to [[Ranged Attack]] with bows, slings, crossbows and the like.

- name: Parrying Skill
  aliases: [Parry Skill]
  text: |
    Turning a blow with weapon, shield or armour. It gives a [[Guard Bonus]], and every 12 points
    add 1 to Critical Defense while you parry.

- name: Dodging Skill
  aliases: [Dodge Skill]
  text: |
    Being elsewhere when the blow lands. It gives a [[Guard Bonus]], and every 12 points add 1 to
    Critical Defense while you dodge.

- name: Grappling Skill
  aliases: [Grapple Skill]
  text: Wrestling, too close for most weapons. Its bonus adds to every [[Grapple Check]].

- name: Mounted Skill
  aliases: [Ride Skill]
  text: |
    Riding one sort of animal, nearly always a horse. You need a point to ride at all, and checks to
    jump, fight or gallop in the dark.

- name: Healing Skill
  text: |
    While awake and out of combat, you can tend anyone, yourself included. Your bonus adds to their
    check to stop [[Dying|bleeding]]. After 30 minutes of care it also adds to the hit points from
    their next full [[Rest]]. A patient gains from only one healer.

- name: Survival Skill
  text: |
    Living in the wild, which covers hunting, trapping, tracking, hiding, covering your trail, herb
    lore, finding the way and building a shelter.

- name: Athletic Skill
  aliases: [Acrobatic Skill]
  text: Climbing, balancing, swinging, tumbling and running. It also raises your [[Movement|speed]].

- name: Sneaking Skill
  text: |
    Doing anything unnoticed, from creeping and picking pockets to lying. It strengthens a
    [[tactics#Sneak Attack|Sneak Attack]]. It is also how you catch others at these things, so even
    the honest have use for it.
