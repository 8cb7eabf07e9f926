rules:
  armour:
    title: Armour
    summary: Body armour, shields and helmets. Any of them stops a wizard from casting.
    rulings:
      - Gromril and ithilmar armour are allowed wherever heavy armour is.
    add:
      item.light-armour:
        name: Light armour
        grade: core
        publication: Mordheim Rulebook
        summary: Saves on 6+.
        aka: [light armor, light, leichte Rüstung, armure légère]
        tags: [armour, body-armour]
        slot: armour
        cost: 20
        sets: {armour-save: 1}

      item.heavy-armour:
        name: Heavy armour
        grade: core
        publication: Mordheim Rulebook
        summary: Saves on 5+. With a shield, -1 M.
        aka: [heavy armor, heavy, armure lourde]
        tags: [armour, body-armour, any-heavy-armour]
        slot: armour
        cost: 50
        sets: {armour-save: 2}
        modifiers:
          - {stat: M, add: -1, when: [has.shield, not mounted, not has.used-to-armour]}

      item.ithilmar-armour:
        name: Ithilmar armour
        grade: core
        publication: Mordheim Rulebook
        summary: Saves on 5+, and never slows its wearer.
        aka: [ithilmar armor]
        tags: [armour, body-armour, any-heavy-armour]
        slot: armour
        cost: 90
        rarity: 11
        counts_as: heavy-armour
        sets: {armour-save: 2}

      item.gromril-armour:
        name: Gromril armour
        grade: core
        publication: Mordheim Rulebook
        summary: Saves on 4+, and never slows its wearer.
        aka: [gromril armor]
        tags: [armour, body-armour, any-heavy-armour]
        slot: armour
        cost: 150
        rarity: 11
        counts_as: heavy-armour
        sets: {armour-save: 3}

      item.toughened-leathers:
        name: Toughened leathers
        grade: 1a
        publication: Mordheim Annual 2002
        summary: >-
          Saves on 6+, and combines only with a helmet or buckler. Any Hero may wear them. They
          cannot be sold.
        aka: [
          toughened leather, toughened leather armour, toughened leather armor, hardened leathers,
          hardened leather, tough leathers, leathers,
        ]
        tags: [armour, body-armour]
        slot: armour
        cost: 5
        users: hero
        bound: true
        modifiers:
          - {stat: may-use, add: 1, when: item.toughened-leathers}
          - {stat: armour-save, set: 1, when: {any: [not has.shield, [melee, not wields.shield]]}}
          # Beside a shield, they save only if the shield does not.
          - {stat: armour-save, at_least: 1, when: [has.shield, {any: [not melee, wields.shield]}]}

      item.shield:
        name: Shield
        grade: core
        publication: Mordheim Rulebook
        aka: [bouclier]
        summary: Improves the armour save by 1.
        tags: [armour, shield]
        slot: shield
        cost: 5
        modifiers:
          - {stat: armour-save, add: 1, stacking: shield}

      item.buckler:
        name: Buckler
        grade: core
        publication: Mordheim Rulebook
        aka: [rondache]
        summary: Parries. With a sword, a failed parry is re-rolled.
        tags: [armour, buckler]
        slot: shield
        cost: 5
        grants: [ability.parry]
        modifiers:
          - {stat: parry-reroll, set: 1, when: two-parries}

      item.helmet:
        name: Helmet
        grade: core
        publication: Mordheim Rulebook
        summary: On 4+, stunned becomes knocked down.
        aka: [helm, casque]
        tags: [armour, helmet]
        slot: helmet
        cost: 10
        sets: {stun-save: 3}
