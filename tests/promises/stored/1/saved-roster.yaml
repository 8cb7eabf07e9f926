version: 1
id: claw
name: Claw
list: Skaven
gold: 242
battles: 2
recruited: 9
stash: [Bow, Bow, Bow]
heroes:
  - name: Skritch
    type: Assassin Adept
    id: w1
    leader: true
    experience: 24
    advances: [I]
    equipment: [Weeping blades, Sling, Helmet, Dagger (bound)]
    injuries: [Smashed Leg]
  - name: Queek
    type: Eshin Sorcerer
    id: w2
    experience: 10
    equipment: [Sword, Sling, Dagger (bound)]
    spells: [Warpfire]
  - name: Slit
    type: Black Skaven
    id: w3
    experience: 10
    equipment: [Sword, Sling, Dagger (bound)]
    injuries: [Blinded in One Eye]
  - name: Snikk
    type: Black Skaven
    id: w4
    experience: 10
    equipment: [Halberd, Sling, Dagger (bound)]
  - name: Twitch
    type: Night Runner
    id: w5
    experience: 2
    equipment: [Club, Sling, Dagger (bound)]
    skills: [Strike to Injure]
henchmen:
  - name: The Slingers
    type: Verminkin
    id: w7
    count: 4
    experience: 2
    advances: [WS]
    equipment: [Club (bound), Sling (bound), Dagger (bound)]
  - name: The Spears
    type: Verminkin
    id: w8
    experience: 2
    advances: [S]
    equipment: [Spear (bound), Shield (bound), Dagger (bound)]
  - name: The Vermin
    type: Giant Rat
    id: w9
    count: 2
    experience: 0
