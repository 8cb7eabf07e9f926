rules:
  runesmith-journeyman-for-hire:
    title: The Runesmith Journeyman
    summary: A Dwarf smith who puts runes on weapons and armour.
    credit: The Nemesis Crown
    supplement: true
    rulings:
      - >-
        A rune goes with its bearer, who has at most one on a weapon and one on armour. A henchman's
        broken piece is replaced from the treasury.
      - The skill Rune Use is a new rune, learned as a spell is.
    add:
      warrior.runesmith-journeyman:
        name: Runesmith Journeyman
        summary: His upkeep is 30 gc in a warband that has an Elf.
        aka: [Journeyman Runesmith]
        grade: 1b
        publication: The Nemesis Crown
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 15
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        skill_lists: [combat, strength]
        grants: [
          ability.journeyman-runes, ability.journeyman-armourer, ability.used-to-armour,
          ability.hard-to-kill, ability.hard-head, ability.hate-orcs-and-goblins,
        ]
        kits: [[runesmiths-hammer, heavy-armour]]
        employers: warband.hires-as-mercenaries
        modifiers:
          - {stat: upkeep, set: 30, when: friend.is.elf, label: among Elves}

      item.runesmiths-hammer:
        like: item.hammer
        name: Runesmith's gromril hammer
        summary: Stuns on an injury roll of 2-4, and the enemy saves at a further -1.
        cost: null
        adds: {armour-piercing: 1}

      ability.journeyman-armourer:
        name: Armourer
        summary: >-
          Unless he went out of action, he makes one plain weapon or piece of armour, at 2D6 gc
          under its price.
        reacts:
          - event: before-trading
            when: [not fallen, gold > 0]
            do:
              - {roll: 2D6, id: discount, as: discount, name: gold off one piece}
              - id: piece
                name: what does he make?
                choose:
                  Nothing: []
                  An axe:
                    - spend: {gold: "max(1, price.axe - discount)"}
                    - {give: item.axe, to: warband}
                  A hammer:
                    - spend: {gold: "max(1, price.hammer - discount)"}
                    - {give: item.hammer, to: warband}
                  A sword:
                    - spend: {gold: "max(1, price.sword - discount)"}
                    - {give: item.sword, to: warband}
                  A double-handed weapon:
                    - spend: {gold: "max(1, price.double-handed-weapon - discount)"}
                    - {give: item.double-handed-weapon, to: warband}
                  A helmet:
                    - spend: {gold: "max(1, price.helmet - discount)"}
                    - {give: item.helmet, to: warband}
                  A shield:
                    - spend: {gold: "max(1, price.shield - discount)"}
                    - {give: item.shield, to: warband}
                  Light armour:
                    - spend: {gold: "max(1, price.light-armour - discount)"}
                    - {give: item.light-armour, to: warband}
                  Heavy armour:
                    - spend: {gold: "max(1, price.heavy-armour - discount)"}
                    - {give: item.heavy-armour, to: warband}

      ability.journeyman-runes:
        name: Runesmith
        summary: >-
          Before a battle he may try each rune that he knows, on 2D6. A 2 breaks the piece, though
          gromril has a second chance. After a 12 the rune lasts until it rolls 1-2 after a later
          battle.
        lore: journeyman-runes
        reacts:
          - event: battle-begins
            do:
              - {use: outcome.journeyman-iron, when: has.journeyman-iron}
              - {use: outcome.journeyman-stone, when: has.journeyman-stone}
              - {use: outcome.journeyman-fury, when: has.journeyman-fury}
              - {use: outcome.journeyman-striking, when: has.journeyman-striking}
              - {use: outcome.journeyman-speed, when: has.journeyman-speed}
              - {use: outcome.journeyman-cleaving, when: has.journeyman-cleaving}
      lore.journeyman-runes:
        name: Runes of a Journeyman
        grade: 1b
        publication: The Nemesis Crown
        spells: [
          journeyman-iron, journeyman-stone, journeyman-fury, journeyman-striking, journeyman-speed,
          journeyman-cleaving,
        ]
      outcome.journeyman-breaks-weapon:
        name: The rune shatters a weapon
        do:
          if: is.runesmith-journeyman
          then: {take: item.runesmiths-hammer, until: for-good}
          else: {use: outcome.rune-breaks-weapon}
      outcome.journeyman-breaks-armour:
        name: The rune shatters armour
        do:
          if: is.runesmith-journeyman
          then: {take: item.heavy-armour, until: for-good}
          else: {use: outcome.rune-breaks-armour}

      spell.journeyman-iron:
        name: Rune of Iron (Journeyman)
        summary: >-
          Inscribed on armour before a battle. A 6+ save after armour, which nothing modifies.
        difficulty: 6
      outcome.journeyman-iron:
        name: Rune of Iron
        do:
          - {roll: 7 - held.spell.journeyman-iron, as: hardness}
          - up_to: 1
            id: bearer
            for: >-
              chosen warrior who (hero or henchman or is.runesmith-journeyman) and not has.armour-rune
              and (has.light-armour or has.heavy-armour or has.gromril-armour or has.shield or
              has.helmet)
            do:
              - {roll: 2D6, id: inscription, as: etching}
              - {roll: 2D6, id: inscription-again, as: etching, when: [etching = 2, has.gromril-armour]}
              - {use: outcome.journeyman-breaks-armour, when: etching = 2}
              - give: condition.iron-etched
                when: [etching > 2, etching >= hardness, etching < 12]
                worth: 0.2
              - {give: condition.iron-etched, until: for-good, when: etching = 12}
      condition.iron-etched:
        name: Rune of Iron
        summary: A 6+ save after armour, which nothing modifies.
        tags: [armour-rune]
        sets: {ward-save: 1}
        reacts:
          - event: after-battle
            when: had.iron-etched
            do: {roll: D6, name: it lasts, needs: 3, failed: {take: condition.iron-etched}}

      spell.journeyman-stone:
        name: Rune of Stone (Journeyman)
        summary: Inscribed on armour before a battle. +1 to his armour save.
        difficulty: 6
      outcome.journeyman-stone:
        name: Rune of Stone
        do:
          - {roll: 7 - held.spell.journeyman-stone, as: hardness}
          - up_to: 1
            id: bearer
            for: >-
              chosen warrior who (hero or henchman or is.runesmith-journeyman) and not has.armour-rune
              and (has.light-armour or has.heavy-armour or has.gromril-armour or has.shield or
              has.helmet)
            do:
              - {roll: 2D6, id: inscription, as: etching}
              - {roll: 2D6, id: inscription-again, as: etching, when: [etching = 2, has.gromril-armour]}
              - {use: outcome.journeyman-breaks-armour, when: etching = 2}
              - give: condition.stone-etched
                when: [etching > 2, etching >= hardness, etching < 12]
                worth: 0.2
              - {give: condition.stone-etched, until: for-good, when: etching = 12}
      condition.stone-etched:
        name: Rune of Stone
        summary: +1 to his armour save.
        tags: [armour-rune]
        adds: {armour-save: 1}
        reacts:
          - event: after-battle
            when: had.stone-etched
            do: {roll: D6, name: it lasts, needs: 3, failed: {take: condition.stone-etched}}

      spell.journeyman-fury:
        name: Rune of Fury (Journeyman)
        summary: Inscribed on a weapon before a battle. +1 A.
        difficulty: 7
      outcome.journeyman-fury:
        name: Rune of Fury
        do:
          - {roll: 8 - held.spell.journeyman-fury, as: hardness}
          - up_to: 1
            id: bearer
            for: >-
              chosen warrior who (hero or henchman or is.runesmith-journeyman) and not has.weapon-rune
              and (has.any-axe or has.any-hammer or has.any-sword or has.any-double-handed)
            do:
              - {roll: 2D6, id: inscription, as: etching}
              - {roll: 2D6, id: inscription-again, as: etching, when: [etching = 2, has.gromril or has.dwarf-axe or has.runesmiths-hammer]}
              - {use: outcome.journeyman-breaks-weapon, when: etching = 2}
              - give: condition.fury-etched
                when: [etching > 2, etching >= hardness, etching < 12]
                worth: 0.2
              - {give: condition.fury-etched, until: for-good, when: etching = 12}
      condition.fury-etched:
        name: Rune of Fury
        summary: +1 A.
        tags: [weapon-rune]
        adds: {A: 1}
        reacts:
          - event: after-battle
            when: had.fury-etched
            do: {roll: D6, name: it lasts, needs: 3, failed: {take: condition.fury-etched}}

      spell.journeyman-striking:
        name: Rune of Striking (Journeyman)
        summary: Inscribed on a weapon before a battle. +1 WS.
        difficulty: 6
      outcome.journeyman-striking:
        name: Rune of Striking
        do:
          - {roll: 7 - held.spell.journeyman-striking, as: hardness}
          - up_to: 1
            id: bearer
            for: >-
              chosen warrior who (hero or henchman or is.runesmith-journeyman) and not has.weapon-rune
              and (has.any-axe or has.any-hammer or has.any-sword or has.any-double-handed)
            do:
              - {roll: 2D6, id: inscription, as: etching}
              - {roll: 2D6, id: inscription-again, as: etching, when: [etching = 2, has.gromril or has.dwarf-axe or has.runesmiths-hammer]}
              - {use: outcome.journeyman-breaks-weapon, when: etching = 2}
              - give: condition.striking-etched
                when: [etching > 2, etching >= hardness, etching < 12]
                worth: 0.2
              - {give: condition.striking-etched, until: for-good, when: etching = 12}
      condition.striking-etched:
        name: Rune of Striking
        summary: +1 WS.
        tags: [weapon-rune]
        adds: {WS: 1}
        reacts:
          - event: after-battle
            when: had.striking-etched
            do: {roll: D6, name: it lasts, needs: 3, failed: {take: condition.striking-etched}}

      spell.journeyman-speed:
        name: Rune of Speed (Journeyman)
        summary: Inscribed on a weapon before a battle. +1 I.
        difficulty: 5
      outcome.journeyman-speed:
        name: Rune of Speed
        do:
          - {roll: 6 - held.spell.journeyman-speed, as: hardness}
          - up_to: 1
            id: bearer
            for: >-
              chosen warrior who (hero or henchman or is.runesmith-journeyman) and not has.weapon-rune
              and (has.any-axe or has.any-hammer or has.any-sword or has.any-double-handed)
            do:
              - {roll: 2D6, id: inscription, as: etching}
              - {roll: 2D6, id: inscription-again, as: etching, when: [etching = 2, has.gromril or has.dwarf-axe or has.runesmiths-hammer]}
              - {use: outcome.journeyman-breaks-weapon, when: etching = 2}
              - give: condition.speed-etched
                when: [etching > 2, etching >= hardness, etching < 12]
                worth: 0.2
              - {give: condition.speed-etched, until: for-good, when: etching = 12}
      condition.speed-etched:
        name: Rune of Speed
        summary: +1 I.
        tags: [weapon-rune]
        adds: {I: 1}
        reacts:
          - event: after-battle
            when: had.speed-etched
            do: {roll: D6, name: it lasts, needs: 3, failed: {take: condition.speed-etched}}

      spell.journeyman-cleaving:
        name: Rune of Cleaving (Journeyman)
        summary: Inscribed on a weapon before a battle. +1 S in close combat.
        difficulty: 8
      outcome.journeyman-cleaving:
        name: Rune of Cleaving
        do:
          - {roll: 9 - held.spell.journeyman-cleaving, as: hardness}
          - up_to: 1
            id: bearer
            for: >-
              chosen warrior who (hero or henchman or is.runesmith-journeyman) and not has.weapon-rune
              and (has.any-axe or has.any-hammer or has.any-sword or has.any-double-handed)
            do:
              - {roll: 2D6, id: inscription, as: etching}
              - {roll: 2D6, id: inscription-again, as: etching, when: [etching = 2, has.gromril or has.dwarf-axe or has.runesmiths-hammer]}
              - {use: outcome.journeyman-breaks-weapon, when: etching = 2}
              - give: condition.cleaving-etched
                when: [etching > 2, etching >= hardness, etching < 12]
                worth: 0.2
              - {give: condition.cleaving-etched, until: for-good, when: etching = 12}
      condition.cleaving-etched:
        name: Rune of Cleaving
        summary: +1 S in close combat.
        tags: [weapon-rune]
        modifiers: [{stat: hit-strength, add: 1, when: melee}]
        reacts:
          - event: after-battle
            when: had.cleaving-etched
            do: {roll: D6, name: it lasts, needs: 3, failed: {take: condition.cleaving-etched}}
