- name: Banded
  text: Interlocking metal plates, otherwise like [[Scale]].
  helmet: Open, with a nose guard.
- name: Bone
  text: A suit of [[Chain]] set with bones, and spiked at the shoulders.
  helmet: A huge skull, crested with ridged rivets.
- name: Breast Plate
  text: A common battle armor, one great piece of metal over the chest.
- name: Brigandine
  text: Metal scales, riveted inside a double skin of leather.
  helmet: Open.
- name: Chain
  text: One light layer of linked metal. It needs no backing, but chafes without clothes beneath.
  helmet: A mail hood that guards the neck and leaves the face bare.
- name: Chain Shirt
  text: "[[Chain]] for the upper body alone."
- name: Cuir Bouilli
  aliases: [Cuirobouilli]
  text: Leather softened in hot oil and wax, then shaped and set hard.
  helmet: Of the same leather, and open.
- name: Full Plate
  aliases: ["Plate, Full"]
  text: Half an inch of stiff steel all over, at a price that few can pay.
  helmet: Fully closed and spiked, with a fixed face, two eye slits and three mouth holes.
- name: Half Plate
  aliases: ["Plate, Half"]
  text: "[[Full Plate]] in a darker, softer metal that spent less time in the fire."
  helmet: Fully closed, with a visor that lifts, one eye slit and five mouth slits.
- name: Hide
  text: Like [[Cuir Bouilli]], but clumsier to wear.
  helmet: Of the same hide, and open.
- name: Lamellar
  text: Metal strips on a leather backing, akin to [[Studded Leather]].
  helmet: A spiked leather cap with a metal band from brow to nape.
- name: Leather
  text: No more than a jacket or vest.
  helmet: An open leather cap.
- name: Padded
  text: Softer than [[Leather]], yet it protects as well, and it guards the neck too.
  helmet: As for Leather.
- name: Quilted
  text: Straw stitched between two thicknesses of cloth.
  helmet: Quilted too, and open.
- name: Ring
  text: Metal rings stitched onto soft leather or a similar base.
  helmet: Of the same make, and open.
- name: Scale
  text: A backing hung with overlapping scales, mixed in size and shape.
  helmet: Solid metal, with a slightly broader nose guard than [[Banded]] has.
- name: Splint
  text: Lapped metal sheets over fine ring mail, with leather underneath.
  helmet: Leather, plated over the head and face, with one wide eye slit.
- name: Studded Leather
  text: "[[Leather]] of double thickness, with three metal strips down its front and back."
  helmet: A rounded cap, like an early motorcyclist's.
- name: War Gear
  text: Hard leather with metal stitched in, which scarcely hinders you in a fight.
  helmet: A hard leather hood over both head and face.
