- name: Blackjack
  emblem: icon:baton
  class: Nimble
  family: Whatever comes to hand
  damage: d4-1
  reach: C
  atk: +2
  min_strength: 2
  best_for: Ending it without blood
  traits: [Quiet, Stuns]
  text: |
    A lead-loaded leather sap, for guards and sneaks.

    **In a fight.** It bruises and stuns without noise or blood, and is not meant to kill anyone. It
    is too short to be of use in a stand-up fight.
  french: Matraque
  german: Totschläger
  italian: Nerbo
  spanish: Maza de cuero
  abroad: French *Matraque*; German *Totschläger*; Italian *Nerbo*; Spanish *Maza de cuero*.

- name: Hatchet
  emblem: icon:hatchet
  class: Nimble
  family: Whatever comes to hand
  damage: d8+1
  reach: 1
  atk: +2
  parry: -3
  min_strength: 3
  best_for: A savage ambush
  traits: [Chopping, Poor guard]
  text: |
    A short-hafted axe, as much tool as weapon.

    **In a fight.** Its fast chops split flesh and bone, limbs above all, so it is savage in an
    ambush. It hits hard for its class and guards poorly.
  french: Hachette
  german: Handbeil
  italian: Accetta
  spanish: Hacha pequeña
  abroad: French *Hachette*; German *Handbeil*; Italian *Accetta*; Spanish *Hacha pequeña*.

- name: Kitchen Knife
  emblem: icon:kitchen-knives
  class: Nimble
  family: Knives and rapiers
  damage: d6
  reach: C
  atk: +2
  parry: -3
  min_strength: 2
  best_for: A moment of need
  traits: [Improvised, Fragile]
  text: |
    A cook's blade, snatched up in need.

    **In a fight.** It is quick, and a well-placed stab or slash can kill, but it is easily snapped
    or knocked from the hand.
  french: Couteau de cuisine
  german: Küchenmesser
  italian: Coltello da cucina
  spanish: Cuchillo de cocina
  abroad: |
    French *Couteau de cuisine*; German *Küchenmesser*; Italian *Coltello da cucina*; Spanish
    *Cuchillo de cocina*.

- name: Knife
  emblem: icon:bowie-knife
  class: Nimble
  family: Knives and rapiers
  damage: d8
  reach: C
  atk: +2
  parry: -2
  min_strength: 2
  best_for: The off hand, or a grapple
  traits: [Quiet, Cut and thrust]
  text: |
    A full-tanged blade for both cut and thrust.

    **In a fight.** It is quiet, and kills if it finds an artery. It serves well in the off hand or
    in a grapple.
  french: Couteau
  german: Messer
  italian: Coltello
  spanish: Cuchillo
  abroad: French *Couteau*; German *Messer*; Italian *Coltello*; Spanish *Cuchillo*.

- name: Longknife
  emblem: icon:stiletto
  class: Nimble
  family: Knives and rapiers
  damage: d8+3
  reach: C, 1
  atk: +2
  parry: +0
  min_strength: 3
  best_for: Soldiers and scouts
  traits: [Cut and thrust, Even guard]
  text: |
    Almost a short sword, for soldiers and scouts.

    **In a fight.** It cuts and stabs deeper than a foe expects, and lets you face an armed opponent
    on fair terms.
  french: Long couteau
  german: Langmesser
  italian: Coltello lungo
  spanish: Cuchillo largo
  abroad: |
    French *Long couteau*; German *Langmesser*; Italian *Coltello lungo*; Spanish *Cuchillo largo*.

- name: Rapier
  emblem: icon:piercing-sword
  class: Nimble
  family: Knives and rapiers
  damage: d6+3
  reach: 1, 2
  atk: +3
  parry: +3
  min_strength: 2
  best_for: Single combat
  traits: [Thrusting, Good guard]
  text: |
    The duellist's and courtier's long, thin sword.

    **In a fight.** A thrust to the heart is fatal. Nothing is better in a duel, though armour or a
    mob can foil it.
  french: Rapière
  german: Degen
  italian: Spada da lato
  spanish: Ropera
  abroad: French *Rapière*; German *Degen*; Italian *Spada da lato*; Spanish *Ropera*.

- name: Rock
  emblem: icon:rock
  class: Nimble
  family: Whatever comes to hand
  damage: d4
  reach: C
  atk: -2
  parry: -7
  min_strength: 1
  best_for: A last resort
  traits: [Improvised, Clumsy]
  text: |
    Any stone that fits the hand, swung or thrown.

    **In a fight.** It can break teeth or leave someone dazed, but it is clumsy, and it seldom
    troubles armour. Pick one up only as a last resort.
  french: Pierre de poing
  german: Faustgroßer Stein
  italian: Sasso da pugno
  spanish: Piedra de puño
  abroad: |
    French *Pierre de poing*; German *Faustgroßer Stein*; Italian *Sasso da pugno*; Spanish *Piedra
    de puño*.

- name: Unarmed (Fist)
  emblem: icon:fist
  aliases: [Fist]
  class: Nimble
  family: Whatever comes to hand
  damage: d4-2
  reach: C
  atk: +2
  parry: +2
  best_for: Keeping up the pressure
  traits: [Always ready, Good guard]
  text: |
    The weapon that you always have.

    **In a fight.** A trained punch bloodies and dazes and keeps a foe under pressure, the more so
    in a grapple, but fists alone do not kill.
  french: Poing
  german: Faust
  italian: Pugno
  spanish: Puño
  abroad: French *Poing*; German *Faust*; Italian *Pugno*; Spanish *Puño*.

- name: Unarmed (Kick)
  emblem: icon:high-kick
  aliases: [Kick]
  class: Nimble
  family: Whatever comes to hand
  damage: d4-1
  reach: C, 1
  atk: +1
  parry: -1
  best_for: Making some distance
  traits: [Always ready, Needs room]
  text: |
    Stronger and longer than a punch, and less sure.

    **In a fight.** It keeps a foe at a distance, and can wrench a joint or knock them down. It
    needs balance, and a mistimed one invites a counter.
  french: Coup de pied
  german: Tritt
  italian: Calcio
  spanish: Patada
  abroad: French *Coup de pied*; German *Tritt*; Italian *Calcio*; Spanish *Patada*.

- name: Whip
  emblem: icon:whip
  class: Nimble
  family: Whatever comes to hand
  damage: d6-2
  reach: 5
  atk: +2
  min_strength: 3
  best_for: Commanding the ground
  traits: [Long reach, Snares]
  text: |
    A lash of plaited hide or chain.

    **In a fight.** It does little beyond welts, cuts and a risk to the eyes, but it commands much
    ground, can snare or disarm, and terrifies the unarmoured.
  french: Fouet
  german: Peitsche
  italian: Frusta
  spanish: Látigo
  abroad: French *Fouet*; German *Peitsche*; Italian *Frusta*; Spanish *Látigo*.

- name: Broadsword
  emblem: icon:broadsword
  class: Balanced
  family: Swords and axes
  damage: d10+2
  reach: 1
  atk: +0
  parry: +0
  min_strength: 4
  best_for: A duel, or a place in the line
  traits: [One hand, Cut and thrust]
  text: |
    The soldier's sword, and the measure of the rest.

    **In a fight.** It cuts and thrusts, and serves as well in a duel as in the line. It pairs well
    with a shield, and has no weakness for a foe to find.
  french: Épée large
  german: Breitschwert
  italian: Spada larga
  spanish: Espada ancha
  abroad: |
    French *Épée large*; German *Breitschwert*; Italian *Spada larga*; Spanish *Espada ancha*.

- name: Falchion
  emblem: icon:crescent-blade
  class: Balanced
  family: Swords and axes
  damage: d12+2
  reach: 1
  atk: +0
  parry: -1
  min_strength: 4
  best_for: Foes in light armour or none
  traits: [One hand, Cutting]
  text: |
    A weighty sword with a curved edge.

    **In a fight.** It opens flesh, breaks the bone below, and overpowers foes in light armour or
    none. You trade a little guard for more damage.
  french: Fauchon
  german: Fauchon
  italian: Falcione
  spanish: Alfanje
  abroad: German and French *Fauchon*; Italian *Falcione*; Spanish *Alfanje*.

- name: Quarterstaff
  emblem: icon:bo
  class: Balanced
  family: Poles and maces
  damage: d10
  reach: 1, 2
  atk: +0
  parry: +2
  min_strength: 3
  best_for: Winning without a death
  traits: [Long reach, Good guard]
  text: |
    A long pole, often shod with iron.

    **In a fight.** It breaks ribs and joints, holds an enemy off, and can end a fight without a
    death. No other balanced weapon parries as well.
  french: Bâton
  german: Kampfstab
  italian: Bastone
  spanish: Bastón largo
  abroad: French *Bâton*; German *Kampfstab*; Italian *Bastone*; Spanish *Bastón largo*.

- name: Pick
  emblem: icon:war-pick
  class: Balanced
  family: Swords and axes
  damage: d8+3
  reach: 1
  atk: -2
  parry: -3
  min_strength: 3
  best_for: Mail and thin plate
  traits: [Piercing, Against armour]
  text: |
    A steel beak that makes a small, terrible hole.

    **In a fight.** Bring it against mail or thin plate, which its point can pierce. In a
    loose brawl its awkwardness is a danger to you.
  french: Pic de guerre
  german: Kriegspickel
  italian: Piccone da guerra
  spanish: Pico de guerra
  abroad: |
    French *Pic de guerre*; German *Kriegspickel*; Italian *Piccone da guerra*; Spanish *Pico de
    guerra*.

- name: Flail
  emblem: icon:flail
  class: Balanced
  family: Poles and maces
  damage: d20-5
  reach: 1
  atk: -2
  parry: -4
  min_strength: 4
  best_for: Getting round a shield
  traits: [Crushing, Poor guard]
  text: |
    A heavy or spiked ball, chained to a haft.

    **In a fight.** One swing grazes and the next one crushes. It curls around many a shield, but
    takes long to learn and is nearly useless for parrying.
  french: Fléau d'armes
  german: Streitflegel
  italian: Mazzafrusto
  spanish: Mangual
  abroad: |
    French *Fléau d'armes*; German *Streitflegel*; Italian *Mazzafrusto*; Spanish *Mangual*.

- name: Round Mace
  emblem: icon:flanged-mace
  aliases: [Mace]
  class: Balanced
  family: Poles and maces
  damage: d12
  reach: 1
  atk: -1
  parry: -1
  min_strength: 4
  best_for: Bones under armour
  traits: [One hand, Crushing]
  text: |
    A crushing head on a short haft.

    **In a fight.** The shock carries through armour to break bones, stun and cause bleeding within.
    Dependable in a skirmish, if graceless.
  french: Masse d'armes
  german: Streitkolben
  italian: Mazza
  spanish: Maza
  abroad: French *Masse d'armes*; German *Streitkolben*; Italian *Mazza*; Spanish *Maza*.

- name: Spear
  emblem: icon:barbed-spear
  class: Balanced
  family: Poles and maces
  damage: d10+1
  reach: 1, 2
  atk: +0
  parry: +1
  min_strength: 4
  best_for: Holding enemies off
  traits: [Long reach, Either grip]
  text: |
    A weapon of every age, for one hand or both.

    **In a fight.** It serves in the line or alone. It holds enemies at a distance, guards well, and
    runs an unarmoured foe clean through.

- name: War Axe
  emblem: icon:battle-axe
  class: Balanced
  family: Swords and axes
  damage: d12+1
  reach: 1
  atk: +0
  parry: -1
  min_strength: 4
  best_for: Little room to swing
  traits: [One hand, Cleaving]
  text: |
    A short, heavy axe, for pressing the attack.

    **In a fight.** It cleaves limbs and joints, even where there is little room to swing. You pay
    for that with a small part of your defense.

- name: Greatsword
  emblem: icon:two-handed-sword
  class: Heavy
  family: Great weapons
  damage: d12+4
  reach: 1, 2
  atk: -1
  parry: +0
  min_strength: 6
  best_for: Felling large foes
  traits: [Two hands, Needs room]
  text: |
    A huge sword for two hands.

    **In a fight.** Given room, it takes off limbs and fells even large foes. It asks for great
    strength and offers only an ordinary guard.
  french: Épée à deux mains
  german: Zweihänder
  italian: Spadone
  spanish: Espadón
  abroad: French *Épée à deux mains*; German *Zweihänder*; Italian *Spadone*; Spanish *Espadón*.

- name: Heavy War Axe
  emblem: icon:war-axe
  class: Heavy
  family: Great weapons
  damage: d12+5
  reach: 1, 2
  atk: -2
  parry: -2
  min_strength: 6
  best_for: The hardest blow of all
  traits: [Cleaving, Against armour]
  text: |
    An outsized axe for berserkers and shock troops.

    **In a fight.** It wrecks armour and the body inside it. Nothing hits harder, and you pay for
    that in speed and guard.
  french: Hache de guerre lourde
  german: Kriegsaxt
  italian: Ascia da guerra pesante
  spanish: Hacha de guerra pesada
  abroad: |
    French *Hache de guerre lourde*; German *Kriegsaxt*; Italian *Ascia da guerra pesante*; Spanish
    *Hacha de guerra pesada*.

- name: Halberd
  emblem: icon:halberd
  class: Heavy
  family: Great weapons
  damage: d12+2
  reach: 2, 3
  atk: -3
  parry: +1
  min_strength: 5
  best_for: The front of a formation
  traits: [Long reach, Needs room]
  text: |
    Axe, spike and hook on one long pole.

    **In a fight.** It stabs, chops and drags at armour, and rules the ground before a formation,
    against horsemen too. It is awkward, and needs space.
  french: Hallebarde
  german: Hellebarde
  italian: Alabarda
  spanish: Alabarda
  abroad: French *Hallebarde*; German *Hellebarde*; Italian *Alabarda*; Spanish *Alabarda*.

- name: Heavy Flail
  emblem: icon:mace-head
  class: Heavy
  family: Great weapons
  damage: d20-3
  reach: 1, 2
  atk: -3
  parry: -5
  min_strength: 6
  best_for: Beating down a guard
  traits: [Two hands, Rare]
  text: |
    A rare and frightening flail with a spiked head.

    **In a fight.** It may barely bruise or may destroy a limb. Few ordinary guards stop it, and its
    wielder can scarcely control it.
  french: Fléau d'armes lourd
  german: Streitflegel schwer
  italian: Mazzafrusto pesante
  spanish: Mangual pesado
  abroad: |
    French *Fléau d'armes lourd*; German *Streitflegel schwer*; Italian *Mazzafrusto pesante*;
    Spanish *Mangual pesado*.

- name: Lance
  emblem: icon:mounted-knight
  class: Heavy
  family: Great weapons
  damage: d12-2
  reach: 4
  atk: -3
  parry: -6
  min_strength: 6
  best_for: A charge at the gallop
  traits: [Long reach, Mounted]
  text: |
    A long, strengthened spear for the saddle.

    **In a fight.** It is of real use only on horseback. At a gallop it drives clean through its
    target. Your GM decides what a [[The lance's footnote|charge]] adds.
  french: Lance
  german: Lanze
  italian: Lancia
  spanish: Lanza
  abroad: French *Lance*; German *Lanze*; Italian *Lancia*; Spanish *Lanza*.

- name: Bastard Sword
  emblem: icon:relic-blade
  class: Heavy
  family: Great weapons
  damage: d12+2
  reach: 1, 2
  atk: -1
  parry: +0
  min_strength: 5
  best_for: Almost any style
  traits: [Either grip, Cut and thrust]
  text: |
    A long sword that takes one hand or two.

    **In a fight.** The second hand adds control and force. It cuts, thrusts and finds the gaps in
    armour, and suits almost any style.
  french: Épée bâtarde
  german: Bastardschwert
  italian: Spada bastarda
  spanish: Espada bastarda
  abroad: |
    French *Épée bâtarde*; German *Bastardschwert*; Italian *Spada bastarda*; Spanish *Espada
    bastarda*.
