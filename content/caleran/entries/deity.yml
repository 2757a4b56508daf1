- {name: Klaag, emblem: "icon:battle-gear",
   followers: Paladin, spheres: [war, combat, healing, protection]}
- {name: Aetiani, emblem: "icon:angel-wings",
   followers: Paladin, spheres: [healing, guardian, divination, protection]}

- {name: Sela, emblem: "icon:stag-head",
   followers: Ranger, spheres: [animal, plant]}
- {name: Tiburon, emblem: "icon:big-wave",
   followers: Ranger, spheres: [water, weather, travelers]}
- {name: Verdani, emblem: "icon:oak-leaf",
   followers: Ranger, spheres: [plant, charm]}
- {name: Ursolas, emblem: "icon:moon",
   followers: Ranger, spheres: [sun (moon), travelers, air, animal]}
- {name: Eberon, emblem: "icon:wolf-head",
   followers: Ranger, spheres: [animal, combat]}
- {name: Donis, emblem: "icon:hourglass",
   followers: Ranger, spheres: [plant, time]}
- {name: Celias, emblem: "icon:thorny-vine",
   followers: Ranger, spheres: [plant, chaos]}
