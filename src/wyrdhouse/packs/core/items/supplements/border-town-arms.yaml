rules:
  border-town-arms:
    title: Arms of the Silk Road
    summary: Weapons and armour from Cathay and the Dark Lands.
    credit: Border Town Burning
    supplement: true
    rulings:
      - One transcription also has a Cathayan longsword at +1 S. We follow the mastercrafted one.
      - Lamellar armour is heavy armour, and is allowed wherever that is.
      - Obsidian is so heavy that no skill lets its wielder strike sooner.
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

      item.chaos-armour:
        name: Chaos Armour
        summary: Saves on 4+, and hinders neither his movement nor his spells.
        grade: 1c
        publication: Border Town Burning
        cost: 185
        rarity: 13
        buyers: warband.chaos or warband.norse-explorers
        seekers_have: [gift-of-chaos]
        aka: [chaos armor]
        tags: [body-armour, gift-of-chaos, any-heavy-armour]
        slot: armour
        bound: true
        sets: {armour-save: 3}
        modifiers: [{stat: may-use, add: 1, when: item.chaos-armour}]
      ability.gift-of-chaos:
        name: Gift of Chaos
        summary: >-
          He finds it at +1 for each enemy whom he put out of action, and pays 1 gc less for each point
          of his experience.
        modifiers:
          - {stat: rare-roll, add: kills}
          - {stat: price, add: 0 - experience}

      upgrade.obsidian:
        name: Obsidian
        summary: +1 S, but it strikes last. Only for the followers of Chaos and the Norse.
        aka: [obsidian weapon]
        grade: 1c
        publication: Border Town Burning
        fits:
          - item.one-handed or item.two-handed
          - warband.chaos or warband.norse-explorers
          - [not is.elf, not is.priest]
        cost_times: 4
        rarity: 12
        adds: {hit-strength: 1}
        modifiers: [{stat: strike-rank, at_most: -1}]

      item.cathayan-candles:
        name: Cathayan candles
        summary: >-
          6", S6, with no penalty for range or moving. A hit sets its victim on fire on 5+. On a 1 to
          hit the thrower takes the hit.
        grade: 1c
        publication: Border Town Burning
        tags: [thrown, quick-to-aim, fire]
        slot: missile
        cost: 25
        cost_dice: D6
        rarity: 9
        sets: {range: 6, hit-strength: 6, backfire: 6}
        reacts: [{event: hits, do: {for: other, do: {use: outcome.catch-fire-on-5}}}]
