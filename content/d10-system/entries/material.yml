- name: Padded Cloth
  emblem: icon:armor-vest
  aliases: [Gambeson]
  text: |
    A gambeson or arming doublet: a thick coat of quilted wool or linen. It softens a blow a little
    and hinders you not at all, which suits a scout or a courier.

- name: Supple Leather
  emblem: icon:leather-vest
  text: |
    A jerkin of oiled calfskin or deerskin. It is thin, pliant and silent, and is worn by rangers
    and light horse.

- name: Heavy Leather
  emblem: icon:leather-armor
  aliases: [Cuir bouilli]
  text: |
    Hide that has been boiled in wax, shaped and riveted into a stiff cuirass. It is the choice of a
    sellsword who cannot afford mail.

- name: Scale
  emblem: icon:scale-mail
  aliases: [Lamellar]
  text: |
    Little metal plates, tied in rows to leather, as the Romans and the
    Japanese made it. It turns edges very well and makes you clumsy.

- name: Mail
  emblem: icon:chain-mail
  aliases: [Chainmail]
  text: A hauberk or hood of linked steel rings, riveted or welded shut. It comes light or heavy.

- name: Plate
  emblem: icon:breastplate
  text: A full harness with its helm, in the Gothic or Maximilian style. It comes light or heavy.
