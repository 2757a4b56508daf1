- name: Greater Weapon Mastery
  emblem: icon:swords-power
  class: Sword Master
  requires:
    - weapon_skill >= 30
    - has("Weapon Mastery")
    - text: mastery of the same sword for 3 levels
  text: |
    Name your sword and engrave the name at the foot of the blade. From then on, [[Weapon Mastery]]
    gives double its benefits, and you sense roughly where the sword is when it is out of your
    hands. Given tools, you can mend it by instinct. If anyone else repairs it, this feat lapses
    until you redo the work.

- name: Aggressive Stance
  emblem: icon:sword-brandish
  class: Sword Master
  requires:
    - weapon_skill >= 5
    - skills["Melee Attack Skill"].points >= 5
  text: |
    In this stance you have +2 to Melee Attack. You must stand still to enter it, and it ends if you
    move more than 5 feet. See [[Stances]].

- name: Boar Charges Through The Rushes
  emblem: icon:boar
  class: Sword Master
  requires:
    - has("Aggressive Stance")
    - weapon_skill >= 8
  text: |
    In Aggressive Stance, you can [[tactics#Charge Attack|charge]] a foe with whom you are already
    engaged, from a standstill. It must be your last attack of the round. You run 10 feet or more in
    a straight line, and everyone you pass has a free attack. See [[Stances]].

- name: Kingfisher at Dawn
  emblem: icon:hummingbird
  class: Sword Master
  requires:
    - has("Aggressive Stance")
    - skills["Melee Attack Skill"].points >= 8
  text: |
    In Aggressive Stance, open your round by beating the foe's weapon aside. Against a Parry you
    have +3 to Melee Attack, and your other attacks follow as usual. Against a Dodge you
    overbalance: you have −3, and lose the rest of your attacks.

- name: Cobra Takes the Rabbit
  emblem: icon:cobra
  class: Sword Master
  requires:
    - has("Aggressive Stance")
    - skills["Melee Attack Skill"].points >= 8
  text: |
    In Aggressive Stance, open your round with a sudden lunge. Against a Dodge you have +3 to Melee
    Attack, and your other attacks follow as usual. Against a Parry you overbalance: you have −3,
    and lose the rest of your attacks.

- name: Rising Sun
  emblem: icon:sunrise
  class: Sword Master
  requires:
    - has("Aggressive Stance")
    - skills["Melee Attack Skill"].points >= 10
    - weapon_skill >= 10
    - has("Feint")
  text: |
    In Aggressive Stance, in the round right after a hit has hurt you, sham a grave injury and then
    surge up. The attack has +3 to hit and adds twice your Strength bonus to damage. Your other
    attacks may follow. You get one try in a melee, whether or not it lands.

- name: Tsunami
  emblem: icon:big-wave
  class: Sword Master
  requires:
    - has("Aggressive Stance")
    - has("Sweeping Attack")
    - skills["Melee Attack Skill"].points >= 12
    - weapon_skill >= 12
  text: |
    In Aggressive Stance, attack each foe in reach once, with no multiple-attack penalty. You make
    no other attack that round and cannot move, even by a step.

- name: Sheathing the Sword
  emblem: icon:sword-wound
  class: Sword Master
  requires:
    - has("Rising Sun")
    - skills["Melee Attack Skill"].points >= 12
    - weapon_skill >= 12
    - willpower >= 18
  text: |
    In Aggressive Stance, take a blow on purpose to open the foe's guard. Pass a Willpower check at
    a penalty of 2, and their attack hits for full damage; they still roll, to see if it is
    critical. Unless it stuns or fells you, you strike back with +5 to hit, +2 threat range and
    twice your Strength bonus to damage.

- name: Defensive Stance
  emblem: icon:sword-clash
  class: Sword Master
  requires:
    - skills["Dodging Skill"].points >= 5
    - skills["Parrying Skill"].points >= 5
  text: |
    In this stance you have +2 Defense and −2 to Melee Attack. You also have +3 to resist takedowns,
    and +3 on your free attack against a grappler, which makes +1 in all. You must stand still to
    enter it, and it ends if you move more than 5 feet. See [[Stances]].

- name: Heron Takes Flight
  emblem: icon:heron
  class: Sword Master
  requires:
    - skills["Dodging Skill"].points >= 7
    - has("Defensive Stance")
  text: In Defensive Stance, you disengage without giving anyone a free attack.

- name: Butterfly Dances in the Breeze
  emblem: icon:butterfly
  class: Sword Master
  requires:
    - skills["Dodging Skill"].points >= 8
    - has("Defensive Stance")
    - has("Melee Expert")
  text: |
    While you Dodge in Defensive Stance, nobody gets the +4 for [[tactics#Flanking|flanking]] you.
    Feats such as [[Back Attack]] keep their other effects.

- name: Serpent in the Water
  emblem: icon:sea-serpent
  class: Sword Master
  requires:
    - skills["Parrying Skill"].points >= 10
    - has("Defensive Stance")
    - has("Parry-Thrust")
  text: |
    In Defensive Stance, every foe whom you Parry takes a free attack from you, and not only the
    first. These add no Strength bonus to damage, and suffer the multiple-attack penalty.

- name: Still Wind
  emblem: icon:wind-slap
  class: Sword Master
  requires:
    - skills["Parrying Skill"].points >= 7
    - skills["Dodging Skill"].points >= 7
    - has("Defensive Stance")
  text: |
    In Defensive Stance, you may Dodge and Parry at once, with the advantages of each and the
    weaknesses of neither. On your next turn you cannot move, and have just one ordinary attack.

- name: Breath of Air
  emblem: icon:feather
  class: Sword Master
  requires:
    - has("Disarm")
    - skills["Parrying Skill"].points >= 20
    - has("Defensive Stance")
  text: |
    Whenever you Parry a melee attack, you may try to [[Disarm]] at once, as a free action that
    costs you nothing else. Repeated tries are still doubly hard.

- name: Blinding Steel
  emblem: icon:sparkling-sabre
  class: Sword Master
  requires:
    - skills["Parrying Skill"].points >= 12
    - has("Defensive Stance")
    - has("Serpent in the Water")
    - has("Sweeping Attack")
  text: |
    In Defensive Stance, give up your ordinary attacks to weave a wall of steel. Foes engaged with
    you have −3 to Melee Attack, and each attack that they make on you earns you a free one. Yours
    add no Strength bonus to damage, and suffer the multiple-attack penalty.
