rules:
  hire-weaponsmith:
    title: Weaponsmith
    summary: A smith who improves one kind of gear before each battle.
    credit: Emanuele Intrieri
    supplement: true
    rulings:
      - Gromril and ithilmar armour are not improved.
    add:
      warrior.weaponsmith:
        name: Weaponsmith
        summary: A smith who improves one kind of gear before each battle.
        grade: 2a
        publication: Web
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 16
        profile: 4 3 3 4 3 1 3 1 7
        race: human
        skill_lists: [strength, speed]
        grants: [ability.smiths-maintenance]
        employers: not warband.evil
        kits: [[hammer, crossbow, buckler, light-armour, helmet]]

      ability.smiths-maintenance:
        name: Maintenance
        summary: >-
          A D6 before each battle improves the gear of the Heroes and his own: on 2 armour, on 3
          helmets, on 4 bucklers, on 5 shields, and on 6 missile weapons.
        reacts:
          - event: battle-begins
            do:
              - {roll: D6, as: work}
              - for: each warrior who hero or has.smiths-maintenance
                do:
                  roll: work
                  rows:
                    2: {give: condition.mended-armour, when: has.light-armour or has.heavy-armour}
                    3: {give: condition.mended-helmet, when: has.helmet}
                    4: {give: condition.mended-buckler, when: has.buckler}
                    5: {give: condition.mended-shield, when: has.shield}
                    6: {give: condition.mended-missiles, when: missile-weapon}
      condition.mended-armour:
        name: Improved armour
        summary: +1 to his armour save.
        adds: {armour-save: 1}
      condition.mended-helmet:
        name: Improved helmet
        summary: +1 to his armour save.
        adds: {armour-save: 1}
      condition.mended-buckler:
        name: Improved buckler
        summary: +1 to his armour save, while he can use his buckler.
        modifiers: [{stat: armour-save, add: 1, when: not melee or wields.buckler}]
      condition.mended-shield:
        name: Improved shield
        summary: His shield parries as a buckler does.
        modifiers:
          - {stat: parry, add: 1, when: wields.shield}
          - {stat: parry-reroll, set: 1, when: [wields.shield, wields.any-sword or wields.special-sword]}
      condition.mended-missiles:
        name: Improved range
        summary: >-
          +6" for a short bow, bow, crossbow or handgun, and +3" for a pistol. Not with Eagle Eyes.
        modifiers:
          - stat: range
            add: 6
            when:
              - not has.eagle-eyes
              - item.short-bow or (item.bow and not item.long-bow and not item.elf-bow) or item.handgun
                or (item.crossbow and not item.repeater-crossbow and not item.crossbow-pistol)
          - stat: range
            add: 3
            when: [not has.eagle-eyes, item.pistol, item.blackpowder, not item.warplock-pistol]
