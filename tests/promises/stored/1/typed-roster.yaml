name: Łódź Blades
list: Reikland
gold: 35
wyrdstone: 2
stash: [helmet]
heroes:
  - {name: Greta, type: Mercenary Captain, experience: 24, equipment: [sword, pistol], skills: [Step Aside]}
  - {name: No, type: Champion, equipment: [mace], injuries: [Leg Wound], advances: [WS]}
henchmen:
  - {name: The Pikes, type: Warrior, count: 2, equipment: [spear]}
hired_swords:
  - {type: Halfling Scout}
