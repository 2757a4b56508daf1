- {name: Klaag, followers: Paladin, spheres: [war, combat, healing, protection]}
- {name: Aetiani, followers: Paladin, spheres: [healing, guardian, divination, protection]}

- {name: Sela, followers: Ranger, spheres: [animal, plant]}
- {name: Tiburon, followers: Ranger, spheres: [water, weather, travelers]}
- {name: Verdani, followers: Ranger, spheres: [plant, charm]}
- {name: Ursolas, followers: Ranger, spheres: [sun (moon), travelers, air, animal]}
- {name: Eberon, followers: Ranger, spheres: [animal, combat]}
- {name: Donis, followers: Ranger, spheres: [plant, time]}
- {name: Celias, followers: Ranger, spheres: [plant, chaos]}
