- name: Barbed Arrow
  aliases: ["Arrow, Barbed"]
  text: |
    A fishing arrow, held in the wound by two to six barbs. Drawing it takes double the usual
    time, and careless work deals 1 more damage.
- name: Blunt-Headed Arrow
  aliases: ["Arrow, Blunt-Headed"]
  text: A shaft with no point, which brings down small game and spares the pelt.
- name: Flaming Arrow
  aliases: ["Arrow, Flaming"]
  text: |
    Its hollow head is packed with fuel-soaked rag, which catches readily and is hard to put out.
    It sets tar alight or signals in the dark, and is used up in one shot.
- name: Frog Crotch Arrow
  aliases: ["Arrow, Frog Crotch"]
  text: Its forked head is honed on the inside, to cut through a rope or cord.
- name: Grappling Arrow
  aliases: ["Arrow, Grappling"]
  text: |
    It carries a little hook and a thin, strong line farther than you could throw a
    [[Grappling Hook]]. Only a light climber can trust it.
- name: Hummingbulb Arrow
  aliases: ["Arrow, Hummingbulb"]
  text: |
    A signal arrow whose hollow tip shrieks in flight. In fair weather the sound carries as far as
    a mile. It bursts against anything solid, so it serves once.
- name: Message Arrow
  aliases: ["Arrow, Message"]
  text: An ordinary arrow, except that it unscrews to hide a slip of parchment.
- name: Bolt
  text: A short, pointed shaft with two feathers, for a crossbow.
