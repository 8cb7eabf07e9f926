rules:
  border-town-arms:
    title: Arms of the Silk Road
    summary: Weapons and armour from Cathay and the Dark Lands.
    credit: Border Town Burning
    supplement: true
    rulings:
      - One transcription also has a Cathayan longsword at +1 S. We follow the mastercrafted one.
    add:
      item.cathayan-longsword:
        name: Cathayan longsword
        summary: Parries. Its attacks have +1 WS and +1 I, and the enemy saves at -1.
        aka: [Cathayan long sword]
        grade: 1c
        publication: Border Town Burning
        tags: [one-handed, bladed, special-sword]
        slot: melee
        cost: 75
        cost_dice: 2D6
        rarity: 12
        adds: {armour-piercing: 1, blow-initiative: 1}
        modifiers: [{stat: WS, add: 1, when: item.cathayan-longsword}]
        grants: [ability.parry]

      item.lamellar-armour:
        like: item.heavy-armour
        name: Lamellar armour
        summary: Saves on 4+. With a shield, -1 M.
        aka: [lamellar armor]
        grade: 1c
        publication: Border Town Burning
        cost: 120
        rarity: 9
        counts_as: heavy-armour
        sets: {armour-save: 3}
