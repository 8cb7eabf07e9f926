rules:
  artefacts:
    title: Magical artefacts
    summary: Six finds that each exist once in a campaign, and have no price.
    add:
      item.boots-and-rope-of-pieter:
        name: Boots and Rope of Pieter
        summary: Moves over any terrain, walls too, with no Initiative test except to jump a gap.
        aka: [Pieter's boots, boots of Pieter]
        tags: [artefact]
        users: hero
        sets: {climb: 3}
        modifiers:
          - {stat: test-passes, set: 1, when: test.climb}
          - {stat: slowed, at_most: 1}

      item.misericordia:
        name: Count of Ventimiglia's Misericordia
        summary: A sword whose injury rolls are 1-3 stunned and 4-6 out of action.
        tags: [artefact, one-handed, bladed, any-sword]
        users: hero
        slot: melee
        counts_as: sword
        adds: {fells-sooner: 1, stuns-sooner: 2}
        grants: [ability.parry]

      item.attlas-plate-mail:
        name: Att'la's Plate Mail
        summary: Gromril armour with +1 W. The wearer is immune to spells, and walks through walls.
        tags: [artefact, armour, body-armour, any-heavy-armour]
        users: hero
        slot: armour
        counts_as: heavy-armour
        adds: {W: 1}
        sets: {armour-save: 3}
        modifiers:
          - {stat: spell-save, set: 6, when: not prayer}

      item.bow-of-seeking:
        name: Bow of Seeking
        summary: >-
          An Elf bow that hits any enemy in sight on 2+, with +1 to injure. It prefers Dwarfs and
          never shoots Elves.
        tags: [artefact, bow]
        users: hero
        slot: missile
        counts_as: bow
        sets: {range: 36, hit-strength: 3, hit-need: 2}
        adds: {armour-piercing: 1, injury-roll: 1}
        modifiers:
          - {stat: cannot-fire, set: 1, when: enemy.is.elf}

      item.executioners-hood:
        name: Executioner's Hood
        summary: >-
          Frenzy that never ends, and +1 S in close combat. The wearer never leaves a fight, and
          charges the fallen of either side.
        tags: [artefact]
        users: hero
        grants: [ability.frenzy]
        sets: {tireless-frenzy: 1}
        modifiers:
          - {stat: hit-strength, add: 1, when: melee}

      item.all-seeing-eye-of-numas:
        name: All-seeing Eye of Numas
        summary: >-
          Sees hidden models, rolls two exploration dice, and has a further 6+ save. Animals that
          fight him are frenzied.
        aka: [Eye of Numas]
        tags: [artefact]
        users: hero
        modifiers:
          - {stat: search-dice, add: 1, when: unhurt}
          - {stat: ward-save, set: 1, when: {any: [melee, shooting]}}
