rules:
  khemri-weapons:
    title: Weapons of Khemri
    summary: What the bazaars of Araby sell.
    credit: Khemri, the Land of the Dead, in Town Cryer 17 and 18
    supplement: true
    rulings:
      - A dry target is one that takes double wounds from fire.
    add:
      item.katar:
        name: Katar
        summary: A punch dagger. The enemy saves at -1.
        aka: [punch dagger]
        grade: 1b
        publication: Town Cryer 18
        tags: [one-handed, bladed]
        slot: melee
        cost: 5
        rarity: 4
        adds: {armour-piercing: 1}

      item.tufenk:
        name: Tufenk
        summary: >-
          8", S2, and a hit sets its victim on fire on 4+. Against a dry target it is S3, and 2+.
          Fires every other turn.
        grade: 1b
        publication: Town Cryer 17
        tags: [fire]
        slot: missile
        cost: 15
        rarity: 10
        sets: {range: 8, hit-strength: 2, reload-turns: 1}
        modifiers: [{stat: hit-strength, add: 1, when: enemy.has.burns-easily}]
        reacts:
          - event: hits
            do:
              for: other
              do:
                if: has.burns-easily and on-table
                then: {roll: D6, needs: 2, name: catches fire, passed: {give: condition.on-fire}}
                else: {use: outcome.catch-fire-on-4}
