- name: Blocks and notes
  topic: Equipment
  sort: Reading
  text: |
    Where a weapon's figures and its description differ, the figures win.

    - A one-handed [[Spear]] parries at 0, not +1.
    - A [[Bastard Sword (two-handed)]] parries at +6, not +5.
    - The [[Arquebus]] reloads in 4 rounds, not 3, and its +3 is skill.
    - The [[Chain Whip]] and [[Chain Sickle]] keep their own bonuses, and the sickle can be thrown.
    - The [[Trident]] adds no Perception in melee.

    The exception is the [[Stacked Crossbow]], whose description explains why it lacks the +3 Weapon
    Skill in its figures.

- name: Slips in the weapon lists
  topic: Equipment
  sort: Reading
  text: |
    These are mended as follows.

    - The [[Halberd]]'s slash of "1d0" is 1d10.
    - The [[Long Axe]] keeps its +2 Melee Skill, though a minus sign may be lost.
    - The [[Dirigian Soft Iron Spear]]'s three Strengths are for two hands, one hand and throwing.
    - [[Arbalest]] bolts weigh what heavy bolts do, and [[Hand Crossbow]] bolts cost what light ones
      do.
    - The [[Elven Composite Longbow]] parries like other long bows.
    - [[Shuriken]] and the [[Boomerang]] use Thrown Attack Skill. The Boomerang has a reach but no
      Melee figure, which is taken as 0.
    - The "Ranged Weapon Skill" of the [[Slingshot]], [[Sling]] and [[Heavy Crossbow]] is Weapon
      Skill, not Ranged Attack Skill.
    - The lower price of [[Punching Spikes]] is for bare hands.
    - Large weapons, the [[Polearm]], bows and slingshots take two hands where nothing is said, and
      slings and blow guns one.
    - The [[Lucerne Hammer]] shares the [[Maul]]'s type.

- name: Slips in the armour lists
  topic: Equipment
  sort: Reading
  text: |
    The [[Tower Shield]]'s bonus against missiles comes on top of its Defense. [[Assassin's Armour]]
    adds its 4 Defense to the garb's 2. Both count as unarmoured, and replace the figures of
    [[Clothing]]. The grappling penalty, noted on two suits, applies to all Heavy armour. Mail means
    the four suits so named, and metal means those and plate.

- name: Pricing modifications
  topic: Equipment
  sort: Reading
  text: |
    "Doubles the cost" could be a final price or a surcharge. The source's example adds each
    multiple on top of the base price, so the [[Weapon Workshop]] does too, [[Tempered]] and
    [[Keen]] included. Percentages are taken from the unmodified item and added together, here and
    in the [[Armour Workshop]].

- name: What fits which weapon
  topic: Equipment
  sort: Reading
  text: |
    "Daggers" means the Knife type, and "Axes" includes large ones. Light swords can be [[Folded]]
    but not [[Tempered]], as written. Folding lifts both of [[Keen]]'s drawbacks: the lost
    durability, and the limit to slashes.

- name: The example weapon
  topic: Equipment
  sort: Reading
  text: |
    The source's example calls the [[Nodachi]] a Naganara, and has two slips. It starts Parry from
    +7, where the weapon has +4, and forgets the +1 Weapon Skill of folding. The [[Weapon Workshop]]
    gives Parry +2 and Weapon Skill −1, not +5 and −2. The mercurial die does not add to a thrust.

- name: The Half Plate example
  topic: Equipment
  sort: Reading
  text: |
    The source's example of [[Half Plate]] over [[Scale Mail]] prints Defense 6, Athletic −5 and
    Agility −2. The two stat blocks add up to 9, −6 and −3, which the [[Armour Workshop]] gives. Its
    other example omits the Critical Defense of a [[Masterwork]].

- name: Wear and tear
  topic: Equipment
  sort: Reading
  text: |
    In [[Weapon Wear]] a loss is never below 0, repeat rolls use the same fumble number, and that
    number rises by 2 for each die past six. Shields and helmets wear as armour does, and nothing
    protects at 0. Cloth loses a quarter of slashing or piercing damage.
