rules:
  melee-weapons:
    title: Close combat weapons
    summary: The close combat weapons of the price chart.
    rulings:
      - >-
        Club, mace, hammer and staff share a line of the chart, so a list that has one allows all
        four.
    add:
      item.dagger:
        name: Dagger
        grade: core
        publication: Mordheim Rulebook
        summary: The enemy saves at +1. A warrior's first is free.
        aka: [knife, dolch, free dagger, dague, dague gratuite]
        tags: [one-handed, bladed, any-knife]
        slot: melee
        cost: 2
        adds: {armour-piercing: -1}

      item.hammer:
        name: Hammer
        grade: core
        publication: Mordheim Rulebook
        summary: Stuns on an injury roll of 2-4.
        aka: [warhammer, marteau]
        tags: [one-handed, bludgeoning, cudgel, any-hammer]
        slot: melee
        cost: 3
        grants: [ability.concussion]

      item.mace:
        name: Mace
        grade: core
        publication: Mordheim Rulebook
        summary: Stuns on an injury roll of 2-4.
        tags: [one-handed, bludgeoning, cudgel, any-hammer]
        slot: melee
        cost: 3
        counts_as: hammer
        grants: [ability.concussion]

      item.club:
        name: Club
        grade: core
        publication: Mordheim Rulebook
        summary: Stuns on an injury roll of 2-4.
        aka: [cudgel]
        tags: [one-handed, bludgeoning, cudgel, any-hammer, any-club]
        slot: melee
        cost: 3
        counts_as: hammer
        grants: [ability.concussion]

      item.staff:
        name: Staff
        grade: core
        publication: Mordheim Rulebook
        summary: Stuns on an injury roll of 2-4.
        aka: [stave]
        tags: [one-handed, bludgeoning, cudgel, any-hammer, any-club]
        slot: melee
        cost: 3
        counts_as: hammer
        grants: [ability.concussion]

      item.axe:
        name: Axe
        grade: core
        publication: Mordheim Rulebook
        summary: The enemy saves at -1.
        aka: [ax, battle axe, hand axe, hache]
        tags: [one-handed, bladed, any-axe]
        slot: melee
        cost: 5
        adds: {armour-piercing: 1}

      item.sword:
        name: Sword
        grade: core
        publication: Mordheim Rulebook
        summary: Parries.
        aka: [scimitar, cutlass, épée]
        tags: [one-handed, bladed, any-sword]
        slot: melee
        cost: 10
        grants: [ability.parry]

      item.spear:
        name: Spear
        grade: core
        publication: Mordheim Rulebook
        summary: >-
          Strikes first in a combat's first round; +1 S on a mounted charge. The other hand holds
          only a shield or buckler.
        tags: [one-handed, thrusting, polearm, any-spear]
        slot: melee
        cost: 10
        modifiers:
          - {stat: strike-rank, set: 1, when: first-round}
          - {stat: hit-strength, add: 1, when: [mounted, charging]}
          - {stat: bad-grip, set: 1, when: two-weapons}

      item.halberd:
        name: Halberd
        grade: core
        publication: Mordheim Rulebook
        summary: +1 S. Takes both hands.
        aka: [halbard, halbert, hellebarde, hallebarde]
        tags: [two-handed, thrusting, polearm, halberd]
        slot: melee
        cost: 10
        adds: {hit-strength: 1}

      item.morning-star:
        name: Morning star
        grade: core
        publication: Mordheim Rulebook
        summary: +1 S in a combat's first round. The other hand holds only a shield.
        tags: [one-handed, bludgeoning]
        slot: melee
        cost: 15
        modifiers:
          - {stat: hit-strength, add: 1, when: first-round}
          - {stat: bad-grip, set: 1, when: {any: [two-weapons, wields.buckler]}}

      item.flail:
        name: Flail
        grade: core
        publication: Mordheim Rulebook
        summary: +2 S in a combat's first round. Takes both hands.
        tags: [two-handed, bludgeoning, flail, tiring]
        slot: melee
        cost: 15
        modifiers:
          - {stat: hit-strength, add: 2, when: first-round}

      item.double-handed-weapon:
        name: Double-handed weapon
        grade: core
        publication: Mordheim Rulebook
        summary: +2 S. Takes both hands and strikes last.
        aka: [
          double-handed, two-handed, two-handed weapon, 2-handed weapon, 2-handed, 2H, 2H weapon,
          two-hander, two-hand weapon, great weapon, great sword, great hammer, double-handed sword,
          double-handed axe, double-handed hammer, two-handed sword, two-handed axe,
          two-handed hammer, zweihander,
        ]
        tags: [two-handed, bladed, any-double-handed]
        slot: melee
        cost: 15
        adds: {hit-strength: 2}
        modifiers:
          - {stat: strike-rank, at_most: -1, when: [not has.strongman, not has.spurred-on]}

      item.lance:
        name: Lance
        grade: core
        publication: Mordheim Rulebook
        summary: +2 S on the charge. Only from a warhorse.
        tags: [one-handed, thrusting, lance]
        slot: melee
        cost: 40
        rarity: 8
        sets: {opening-weapon: 1}
        modifiers:
          - {stat: hit-strength, add: 2, when: charging}
          - {stat: bad-grip, set: 1, when: not has.warhorse}
