- name: Blackjack
  emblem: icon:wood-club
  class: Nimble
  damage: d4-1
  reach: C
  atk: +2
  min_strength: 2
  text: |
    A leather sap loaded with lead, made for putting someone down without noise or blood. It bruises
    and stuns, and is not meant to kill. Guards and sneaks like it, but it is too short for a
    stand-up fight.
  abroad: French *Matraque*; German *Totschläger*; Italian *Nerbo*; Spanish *Maza de cuero*.

- name: Hatchet
  emblem: icon:hatchet
  class: Nimble
  damage: d8+1
  reach: 1
  atk: +2
  parry: -3
  min_strength: 3
  text: |
    A short-hafted axe, as much tool as weapon. Its fast chops split flesh and bone, limbs above
    all, so it is savage in an ambush. It hits hard for its class and guards poorly.
  abroad: French *Hachette*; German *Handbeil*; Italian *Accetta*; Spanish *Hacha pequeña*.

- name: Kitchen Knife
  emblem: icon:kitchen-knives
  class: Nimble
  damage: d6
  reach: C
  atk: +2
  parry: -3
  min_strength: 2
  text: |
    A cook's blade, snatched up in need. It is quick, and a well-placed stab or slash can kill, but
    it is easily snapped or knocked from the hand.
  abroad: |
    French *Couteau de cuisine*; German *Küchenmesser*; Italian *Coltello da cucina*; Spanish
    *Cuchillo de cocina*.

- name: Knife
  emblem: icon:bowie-knife
  class: Nimble
  damage: d8
  reach: C
  atk: +2
  parry: -2
  min_strength: 2
  text: |
    A fighting knife with a full tang, good for both cut and thrust. It is quiet, kills if it finds
    an artery or an organ, and makes a fine second weapon, in the off hand or in a grapple.
  abroad: French *Couteau*; German *Messer*; Italian *Coltello*; Spanish *Cuchillo*.

- name: Longknife
  emblem: icon:stiletto
  class: Nimble
  damage: d8+3
  reach: C, 1
  atk: +2
  parry: +0
  min_strength: 3
  text: |
    Almost a short sword, and a working blade for soldiers and scouts. It cuts and stabs deeper than
    a foe expects, and lets you face an armed opponent on fair terms.
  abroad: |
    French *Long couteau*; German *Langmesser*; Italian *Coltello lungo*; Spanish *Cuchillo largo*.

- name: Rapier
  emblem: icon:piercing-sword
  class: Nimble
  damage: d6+3
  reach: 1, 2
  atk: +3
  parry: +3
  min_strength: 2
  text: |
    The duellist's and courtier's sword: long, thin and made for the point. A thrust to heart or
    lung is fatal. Nothing is better in single combat; it does less well against armour or a mob.
  abroad: French *Rapière*; German *Degen*; Italian *Spada da lato*; Spanish *Ropera*.

- name: Rock
  emblem: icon:rock
  class: Nimble
  damage: d4
  reach: C
  atk: -2
  parry: -7
  min_strength: 1
  text: |
    Any stone that fits the hand, swung or thrown. It can break teeth or daze someone, but it is
    clumsy and seldom troubles armour. A last resort.
  abroad: |
    French *Pierre de poing*; German *Faustgroßer Stein*; Italian *Sasso da pugno*; Spanish *Piedra
    de puño*.

- name: Unarmed (Fist)
  emblem: icon:fist
  aliases: [Fist]
  class: Nimble
  damage: d4-2
  reach: C
  atk: +2
  parry: +2
  text: |
    The weapon that you always have. A trained punch bloodies and dazes and keeps a foe under
    pressure, the more so in a grapple, but fists alone do not kill.
  abroad: French *Poing*; German *Faust*; Italian *Pugno*; Spanish *Puño*.

- name: Unarmed (Kick)
  emblem: icon:high-kick
  aliases: [Kick]
  class: Nimble
  damage: d4-1
  reach: C, 1
  atk: +1
  parry: -1
  text: |
    Stronger and longer than a punch, and less sure. It needs room and balance. It keeps a foe at a
    distance, and can wrench a joint or knock them down; a mistimed one invites a counter.
  abroad: French *Coup de pied*; German *Tritt*; Italian *Calcio*; Spanish *Patada*.

- name: Whip
  emblem: icon:whip
  class: Nimble
  damage: d6-2
  reach: 5
  atk: +2
  min_strength: 3
  text: |
    A lash of plaited hide or chain. It does little harm beyond welts, cuts and a risk to the eyes,
    but it commands a great deal of ground, can snare or disarm, and terrifies the unarmoured.
  abroad: French *Fouet*; German *Peitsche*; Italian *Frusta*; Spanish *Látigo*.

- name: Broadsword
  emblem: icon:broadsword
  class: Balanced
  damage: d10+2
  reach: 1
  atk: +0
  parry: +0
  min_strength: 4
  text: |
    The soldier's one-handed sword, and the measure of every other weapon. It cuts and thrusts,
    serves in a duel or in the line, pairs well with a shield, and has no weakness.
  abroad: |
    French *Épée large*; German *Breitschwert*; Italian *Spada larga*; Spanish *Espada ancha*.

- name: Falchion
  emblem: icon:crescent-blade
  class: Balanced
  damage: d12+2
  reach: 1
  atk: +0
  parry: -1
  min_strength: 4
  text: |
    A weighty, curved cutter that opens flesh and breaks the bone below. It overpowers foes in light
    armour or none. You trade a little of the broadsword's guard for more damage.
  abroad: German and French *Fauchon*; Italian *Falcione*; Spanish *Alfanje*.

- name: Quarterstaff
  emblem: icon:bo
  class: Balanced
  damage: d10
  reach: 1, 2
  atk: +0
  parry: +2
  min_strength: 3
  text: |
    A long pole, often shod with iron. It breaks ribs and joints, holds an enemy off, and can end a
    fight without a death. No other balanced weapon parries as well.
  abroad: French *Bâton*; German *Kampfstab*; Italian *Bastone*; Spanish *Bastón largo*.

- name: Pick
  emblem: icon:war-pick
  class: Balanced
  damage: d8+3
  reach: 1
  atk: -2
  parry: -3
  min_strength: 3
  text: |
    A beak of steel that drives a small, terrible hole through mail or thin plate. Bring it against
    armour; in a loose brawl its awkwardness is a danger to you.
  abroad: |
    French *Pic de guerre*; German *Kriegspickel*; Italian *Piccone da guerra*; Spanish *Pico de
    guerra*.

- name: Flail
  emblem: icon:flail
  class: Balanced
  damage: d20-5
  reach: 1
  atk: -2
  parry: -4
  min_strength: 4
  text: |
    A heavy or spiked ball chained to a haft. One swing grazes and the next one crushes. It curls
    around many a shield, but takes long to learn and is nearly useless for parrying.
  abroad: |
    French *Fléau d'armes*; German *Streitflegel*; Italian *Mazzafrusto*; Spanish *Mangual*.

- name: Round Mace
  emblem: icon:flanged-mace
  aliases: [Mace]
  class: Balanced
  damage: d12
  reach: 1
  atk: -1
  parry: -1
  min_strength: 4
  text: |
    A crushing head on a short haft. The shock carries through armour to break bones, stun and cause
    bleeding within. Dependable in a skirmish, if graceless.
  abroad: French *Masse d'armes*; German *Streitkolben*; Italian *Mazza*; Spanish *Maza*.

- name: Spear
  emblem: icon:barbed-spear
  class: Balanced
  damage: d10+1
  reach: 1, 2
  atk: +0
  parry: +1
  min_strength: 4
  text: |
    A weapon of every age, in the line or alone, for one hand or both. It holds enemies at a
    distance, guards well, and runs an unarmoured foe through.

- name: War Axe
  emblem: icon:battle-axe
  class: Balanced
  damage: d12+1
  reach: 1
  atk: +0
  parry: -1
  min_strength: 4
  text: |
    A short, heavy axe for those who press the attack. It cleaves limbs and joints with little room
    to swing, at a small cost in defense.

- name: Greatsword
  emblem: icon:two-handed-sword
  class: Heavy
  damage: d12+4
  reach: 1, 2
  atk: -1
  parry: +0
  min_strength: 6
  text: |
    A huge sword for two hands. Given room, it takes off limbs and fells even large foes. It asks
    for great strength and offers only an ordinary guard.
  abroad: French *Épée à deux mains*; German *Zweihänder*; Italian *Spadone*; Spanish *Espadón*.

- name: Heavy War Axe
  emblem: icon:war-axe
  class: Heavy
  damage: d12+5
  reach: 1, 2
  atk: -2
  parry: -2
  min_strength: 6
  text: |
    An outsized axe that wrecks armour and the body in it, favoured by berserkers and assault
    troops. Nothing hits harder, and you pay for that in speed and guard.
  abroad: |
    French *Hache de guerre lourde*; German *Kriegsaxt*; Italian *Ascia da guerra pesante*; Spanish
    *Hacha de guerra pesada*.

- name: Halberd
  emblem: icon:halberd
  class: Heavy
  damage: d12+2
  reach: 2, 3
  atk: -3
  parry: +1
  min_strength: 5
  text: |
    Axe, spike and hook on one long pole. It stabs, chops and drags at armour, and rules the ground
    before a formation, against horsemen too. It is awkward, and needs space.
  abroad: French *Hallebarde*; German *Hellebarde*; Italian *Alabarda*; Spanish *Alabarda*.

- name: Heavy Flail
  emblem: icon:mace-head
  class: Heavy
  damage: d20-3
  reach: 1, 2
  atk: -3
  parry: -5
  min_strength: 6
  text: |
    A rare and frightening two-handed flail with a spiked head. It may barely bruise or may destroy
    a limb. Few ordinary guards stop it, and its wielder can scarcely control it.
  abroad: |
    French *Fléau d'armes lourd*; German *Streitflegel schwer*; Italian *Mazzafrusto pesante*;
    Spanish *Mangual pesado*.

- name: Lance
  emblem: icon:mounted-knight
  class: Heavy
  damage: d12-2
  reach: 4
  atk: -3
  parry: -6
  min_strength: 6
  text: |
    A long, strengthened spear that is of real use only from the saddle. At a gallop it drives clean
    through its target. Your GM decides what a [[The lance's footnote|charge]] adds.
  abroad: French *Lance*; German *Lanze*; Italian *Lancia*; Spanish *Lanza*.

- name: Bastard Sword
  emblem: icon:relic-blade
  class: Heavy
  damage: d12+2
  reach: 1, 2
  atk: -1
  parry: +0
  min_strength: 5
  text: |
    A long sword that takes one hand or two; the second hand adds control and force. It cuts,
    thrusts and finds the gaps in armour, and suits almost any style.
  abroad: |
    French *Épée bâtarde*; German *Bastardschwert*; Italian *Spada bastarda*; Spanish *Espada
    bastarda*.
