- name: Running Shot
  emblem: icon:run
  class: Ranger
  requires:
    - test: any(w.skill >= 5 and w.weapon.reload != none for w in weapons)
      text: Weapon Skill 5+ with a ranged weapon
    - agility >= 20
  text: |
    You can load and shoot at a run, covering 10 feet less; see [[Movement]]. [[Rapid Reload]] and
    [[Quick Draw]] still apply.

- name: Point Blank Shot
  emblem: icon:arrow-scope
  class: Ranger
  requires:
    - test: >-
        any(w.skill >= 15 and w.weapon in [entry("Short Bow"), entry("Composite Short Bow"),
        entry("Slingshot")] for w in weapons)
      text: Weapon Skill 15+ with a short bow or slingshot
    - skills["Ranged Attack Skill"].points >= 15
    - agility >= 20
    - skills["Melee Attack Skill"].points >= 5
  text: |
    You can load and shoot while engaged, as though the weapon were made for melee. You must step
    back 5 feet to do it, so it fails where there is no room.

- name: Long Shot
  emblem: icon:high-shot
  class: Ranger
  requires: skills["Ranged Attack Skill"].points >= 6
  text: |
    Your penalty is only `= lookup("Shooting Ranges", "Long").long_shot` at long range and
    `= lookup("Shooting Ranges", "Extreme").long_shot` at extreme range.

- name: Precision Shot
  emblem: icon:archery-target
  class: Ranger
  requires:
    - skills["Ranged Attack Skill"].points >= 5
    - test: any(w.skill >= 5 and w.weapon.reload != none for w in weapons)
      text: Weapon Skill 5+ with a ranged weapon
  text: |
    Spend a full round on one shot. Your Ranged Attack Skill bonus counts twice, and your threat
    range is 2 wider.

- name: Wounding Shot
  emblem: icon:broadhead-arrow
  class: Ranger
  requires:
    - skills["Ranged Attack Skill"].points >= 10
    - test: any(w.skill >= 10 and w.weapon.reload != none for w in weapons)
      text: Weapon Skill 10+ with a ranged weapon
    - has("Precision Shot")
  text: |
    Give up the benefits of a [[Precision Shot]] to aim for a wound of your choice from the
    [[Wound Table]]. If you beat twice the target's Defense, they suffer it whatever their hit
    points. A lesser hit is an ordinary one.

    A [[Head Wound]], [[Chest Wound]] or [[Arterial Wound]] also doubles the damage. Against a shot
    at the head, the target doubles any Perception bonus to Defense and triples their helmet's. An
    [[Iron Cap]] or [[Steel Cap]] gives +2.

- name: Medicinal Herb
  emblem: icon:herbs-bundle
  class: Ranger
  requires: skills["Survival Skill"].points >= 5
  text: |
    Where herbs are to be had, an hour's work finds and prepares one dose for every 5 points of your
    Survival Skill. Every terrain has some, and even a dungeon may have fungi. A dose never spoils,
    and gives +6 Healing Skill for one use.

- name: Healing Potion
  emblem: icon:health-potion
  class: Ranger
  requires:
    - has("Medicinal Herb")
    - text: three doses of herbs and clean boiling water
  text: |
    In about 10 minutes you brew a [[item:Healing Potion|potion]] that anyone can drink later. It
    heals as many hit points as you have points of Healing Skill. Brewing with [[Water of Palas]]
    doubles that, and [[Wine of Palas]] triples it.

- name: Concoct Poison
  emblem: icon:poison-bottle
  id: concoct-poison-ranger
  class: Ranger
  requires:
    - has("Medicinal Herb")
    - skills["Survival Skill"].points >= 10
    - skills["Sneaking Skill"].points >= 10
  text: |
    Given the ingredients, you make a [[Common Poison]] whose strength is `dice: d6` plus your
    Sneaking bonus.

- name: Antidote Potion
  emblem: icon:round-potion
  class: Ranger
  requires:
    - has("Medicinal Herb")
    - has("concoct-poison-ranger")
    - has("Healing Potion")
  text: |
    You turn a healing potion into an [[item:Antidote Potion|antidote]] as strong as your points of
    Healing Skill. It needs further ingredients, which a Survival check may find in the wild, at a
    difficulty set by the DM.

- name: Instant Curing
  emblem: icon:healing
  class: Ranger
  requires: has("Medicinal Herb")
  text: |
    Spend a full round and a dose of herbs on a Healing check, which restores hit points as an
    eight-hour [[Rest]] would. The herbs do not add their +6. Neither you nor the patient may be
    engaged, and each wound can be treated like this once a day. You may treat yourself if the DM
    agrees that you can see and reach the hurt. See [[Checks left to the DM]].

- name: Lay on Hands
  emblem: icon:glowing-hands
  class: Ranger
  requires: has("Instant Curing")
  text: |
    Once a day for every 3 levels, you tend a comrade as though by [[Instant Curing]] with herbs,
    and they regain hit points equal to your points of Healing Skill. See [[Uses per day]].

- name: Calm Animal
  emblem: icon:dove
  class: Ranger
  text: |
    In place of an attack, soothe a hostile animal that you can touch. Make an opposed Willpower
    check, and add your Survival bonus.

    - If it is already enraged and attacking your party, you have −5.
    - If it is a foe's mount, the rider rolls against you, adding their Mounted bonus.
    - If something keeps goading it, such as a rider or a threat to its young, you must win a second
      check to keep it calm.

    It does nothing to plants, insects and other near-mindless things, nor to thinking peoples such
    as goblins and orcs.

- name: Befriend Animal
  emblem: icon:paw-heart
  class: Ranger
  requires: has("Calm Animal")
  text: |
    Outside battle, spend a few minutes with a calm animal and make an opposed Willpower check,
    adding your Survival bonus. If you win, it follows and protects you, though it knows no
    commands. It stays for as long as it can, unless you dismiss it by winning another opposed
    Willpower check. You can keep one such friend for every 3 levels; see [[Uses per day]].

- name: Command Animal
  emblem: icon:whistle
  class: Ranger
  requires: has("Befriend Animal")
  text: |
    Teach a befriended animal one of the [[rangers#Animal Commands]] with a check of Willpower and
    Survival. Once it has learned the command, it obeys without a roll. Advanced commands open to it
    after it has been with you for a level.

- name: Battle Companion
  emblem: icon:wolf-howl
  class: Ranger
  requires:
    - has("Befriend Animal")
    - has("Command Animal")
    - text: an animal that has been your friend for 3 levels
  repeatable: yes
  text: |
    The animal fights exactly as you wish, with no checks, and earns experience and levels beside
    you; see [[rangers#Battle Companions]]. You may take this feat again for another animal, once in
    every 5 levels.

- name: Make Trap
  emblem: icon:wolf-trap
  id: make-trap-ranger
  class: Ranger
  requires: skills["Survival Skill"].points >= 5
  text: |
    In your own terrain you can build any of the three [[adventuring#Traps]]. A victim avoids your
    trip-and-release trap with a check that adds their Agility and Perception bonuses, and beats
    twice your Survival Skill.

- name: Blend In
  emblem: icon:hidden
  id: blend-in-ranger
  class: Ranger
  requires: skills["Sneaking Skill"].points >= 12
  text: |
    In your own terrain you can stay hidden on the move. It takes a full round to begin, while those
    you hide from are looking elsewhere. You must keep among trees and brush in a forest, rocks and
    scrub in the mountains, or a crowd in a city. On the plains you must keep down in grass that is
    shoulder high.

    You can make a [[tactics#Sneak Attack|Sneak Attack]] and stay hidden, if you keep moving. To
    spot you, a foe rolls Perception and Sneaking against your Sneaking, and you have −5 in a round
    when you made such an attack.

- name: Tremorsense
  emblem: icon:footprint
  class: Ranger
  requires: perception >= 20
  text: |
    In your own terrain, put your ear to a hard surface that touches the ground. A Perception check
    reveals the presence, size and number of creatures moving on it or on one joined to it, within
    the [[Tremor Ranges]]. A group that is a band nearer than it need be may also betray its exact
    count, speed, heading, position or even race. Distance, weather, the ground and other movement
    all affect the difficulty; see [[Checks left to the DM]].
