- name: Sleeping rough
  topic: Adventuring
  sort: Reading
  text: |
    A sleeping bag, alone or in a tent, gives a sixth or a third of a [[Rest]] in one passage, and a
    quarter or a half in the main rule. [[Lodging]] follows the main rule. A healer's and a
    shelter's bonuses are not scaled.

- name: Houses of healing
  topic: Adventuring
  sort: Reading
  text: |
    The fee counts "negative" and "positive" hit points. [[Healer's Fee]] reads these as the points
    restored below and above zero.

- name: Load bands
  topic: Adventuring
  sort: Reading
  text: |
    Up to 5 lb per point of Strength is called easy, yet the next band starts above 4. In [[Loads]],
    endurance halves above 5. Climbing names four degrees of encumbrance and defines none, so they
    start above the four thresholds that appear: 4, 5, 8 and 12.

- name: Armour and speed
  topic: Adventuring
  sort: Reading
  text: |
    Armour is said to affect speed, without a rule. In [[Movement]] it does so through its Athletic
    figure.

- name: Ropes and weather
  topic: Adventuring
  sort: Reading
  text: |
    In a [[Climb Check]], a rope halves the surface's difficulty before weather is added, and does
    not halve a row that is itself a rope. The cold rows of [[Climbing Weather]] had lost their
    signs, and are read as falling Celsius temperatures. A wind on a boundary takes the higher row.

- name: Long falls
  topic: Adventuring
  sort: Reading
  text: |
    Half damage on a success is stated only for 18 to 24 feet. In [[Falling]] it holds for every
    greater height too. The last row caps the number of dice, which still explode. A deep pit trap
    keeps its own d6.

- name: Poison doses
  topic: Adventuring
  sort: Reading
  text: |
    The item says that lingering damage from [[Poison]] does not stack, and the Assassin's feat says
    that it does and that an antidote ends it. The item's fuller rules stand: no stacking, and an
    antidote adds to saves. A home-made poison may be weaker than any on the price list.

- name: Checks left to the DM
  topic: Adventuring
  sort: Gap
  text: |
    No difficulty is given for [[Tremorsense]], [[Instant Curing]], picking a lock, or directing a
    horse's [[riding#Attacks by the Horse|attack]]. Bolt cutters, climbing boots and the flask as a
    weapon are mentioned and never described.
