- name: Acrobatics
  text: Tumbling, walking a tightrope and other gymnastic feats.
- name: Agriculture
  text: Sowing and raising crops.
- name: Alchemy
  text: Brewing potions, antidotes and beer.
- name: Animal Handling
  text: Rearing and training beasts, and telling what ails them. A [[Chain Leash]] helps.
- name: Blacksmithing
  text: Working hot steel into weapons, armor and other goods. You need a smith's tools.
- name: Boating
  text: Handling a boat or a ship, on open sea and in foul weather.
- name: Building
  text: Putting up and mending houses, boats and other structures.
- name: Cooking
  text: Turning ingredients into a meal.
- name: Dancing
  text: Dances of every sort.
- name: Detect Traps
  text: Spotting a trap before anyone springs it.
- name: Direction Sense
  text: Holding a course across country by reading your surroundings.
- name: Disable Traps
  text: Making a trap safe, with no harm to anyone.
- name: Disguise
  text: Passing for another person with the help of wigs and makeup.
- name: Forging
  aliases: [Forgery]
  text: Counterfeiting a letter, a map, an insignia or some other object.
- name: Gaming
  text: Cards and other games of chance.
- name: Heraldry
  text: Knowing whose arms or insignia you are looking at.
- name: Hide
  text: Keeping out of sight behind, under or inside something. A [[Camouflage Paint Kit]] helps.
- name: Inscribing
  aliases: [In scripting]
  text: Marking designs on wood, paper, skin and the like.
- name: Instructing
  text: Passing a skill on to a pupil; see [[Training]].
- name: Instrument
  text: Playing music.
- name: Languages
  text: Speaking a tongue. You learn each one as a separate skill.
- name: Literacy
  text: Reading and writing in a language.
- name: Lock Picking
  text: Opening locks, knowing the tools for the job, and designing locks of your own.
- name: Lore
  aliases: [Lores, Wilderness Lore]
  text: |
    Knowing more than most people about one subject, such as minerals, plants, animals, poisons or
    the wilderness. Each subject can be a separate skill.
- name: Map Making
  text: Drawing or tracing a map of country that you have seen or explored.
- name: Oratory
  text: Addressing a crowd.
- name: Persuasion
  text: |
    Talking someone into what they would otherwise refuse: a better price, say, or with luck the
    way to a hidden treasure. They resist in a [[Persuasion Contest]].
- name: Pick Pocket
  text: Sleight of hand, and lifting things unseen from a pocket, a table or a bench.
- name: Riding
  text: Keeping your seat and your command of a horse, at any pace that might throw you.
- name: Rope Use
  text: Quick, easy work with rope, such as trussing a captive in seconds.
- name: Sculpting
  text: Shaping material into new forms.
- name: Seduction
  text: |
    Captivating someone of the opposite sex by word or touch, or someone of your own if the DM
    allows it.
- name: Shadowing
  text: Following a person unnoticed, in town or country.
- name: Singing
  text: Winning an audience with your voice.
- name: Skiing
  text: Travel on skis, down slopes or across country.
- name: Stealth
  text: Creeping along with care and without a sound.
- name: Tracking
  text: |
    Reading the trail that a person or beast has left. Roll again for every couple of minutes that
    you follow it.
- name: Trapping
  text: Rigging snares and pitfalls from rope, twigs or whatever is at hand.
- name: Two-Weapon Fighting
  requires:
    - test: any(arm.level >= 16 and arm.skill != "Shield" for arm in weapons)
      text: Level 16 with one weapon
  text: |
    Fighting with a one-handed weapon in each hand. See the [[Split at 20]] and
    [[Two weapons and extra attacks]].
