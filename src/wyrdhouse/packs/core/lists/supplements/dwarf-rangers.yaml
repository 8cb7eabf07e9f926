rules:
  dwarf-rangers:
    title: Dwarf Rangers
    summary: Dwarfs of the old ways, whose Runesmith inscribes their gear before each battle.
    credit: The Nemesis Crown development team
    supplement: true
    rulings:
      - Their Combat Master is the Treasure Hunters' Master of Blades, and their other skills are the same.
      - One transcription gives the Apprentice Shooting skills; we follow the printed Academic.
      - >-
        Runes are learned as spells are, but are no spells: armour does not stop them, and nothing dispels
        them. The Apprentice must be in the battle to help.
      - >-
        A weapon's rune goes on a crossbow if he has one, and otherwise on the weapon in his main hand.
        The Rune of Speed always goes on the latter. Nobody bears the same rune twice.
      - >-
        On a fumble the player names the piece that was being inscribed. A henchman's is replaced at once
        from the treasury, since a group is equipped alike. A Hero fights that battle without his.
    add:
      list.dwarf-rangers:
        name: Dwarf Rangers
        summary: Slow and very hard to kill, with runes and stubborn Longbeards.
        aka: [Dwarf Ranger, Runic Rangers]
        grade: 1b
        publication: The Nemesis Crown
        tags: [unofficial, dwarf, good]
        gold: 500
        min: 3
        max: 12
        hires: not is.elf
        warriors: [
          runesmith, apprentice-runesmith, ranger-troll-slayer, dwarf-longbeard, ranger-clansman,
          dwarf-crossbowman, beardling,
        ]
        members_have: [
          ability.hard-to-kill, ability.hard-head, ability.used-to-armour,
          ability.hate-orcs-and-goblins,
        ]
        grants: [ability.incomparable-miners, ability.dont-trust-em]

      warrior.runesmith:
        name: Runesmith
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 85
        experience: 20
        profile: 3 5 4 3 4 1 2 1 10
        race: dwarf
        equipment: [dwarf-warrior]
        skill_lists: [combat, shooting, academic, strength, dwarfs]
        grants: [ability.inscribe-runes]

      warrior.apprentice-runesmith:
        name: Apprentice Runesmith
        rank: hero
        max: 1
        cost: 40
        profile: 3 3 2 3 4 1 2 1 8
        race: dwarf
        equipment: [dwarf-warrior]
        skill_lists: [combat, academic, strength, dwarfs]
        grants: [ability.extra-set-of-hands]

      warrior.ranger-troll-slayer:
        like: warrior.troll-slayer
        name: Dwarf Troll Slayer
        aka: [Troll Slayer]

      warrior.dwarf-longbeard:
        name: Dwarf Longbeard
        aka: [Longbeard]
        rank: henchman
        max: 5
        cost: 50
        profile: 3 5 3 3 4 1 3 1 9
        race: dwarf
        equipment: [dwarf-warrior]
        grants: [ability.stubborn]

      warrior.ranger-clansman:
        like: warrior.dwarf-clansman
        name: Dwarf Clansman
        aka: [Dwarf Clansmen, Clansman]

      warrior.dwarf-crossbowman:
        name: Dwarf Crossbowman
        aka: [Dwarf Crossbowmen, Crossbowman]
        rank: henchman
        max: 5
        cost: 40
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        equipment: [dwarf-crossbowman]

      equipment.dwarf-crossbowman:
        name: Crossbowmen
        items: [dagger, mace, hammer, axe, sword, crossbow, light-armour, heavy-armour, shield, helmet]

      limit.rangers-arcane-lore:
        summary: A Dwarf never learns Arcane Lore.
        of: skills
        when: [warband.dwarf-rangers, is.dwarf]
        counts: trait.arcane-lore
        at_most: 0

      ability.dont-trust-em:
        name: Don't Trust 'Em (not enforced)
        summary: Allied Dwarfs are no friends to them, and keep them from running. The players see to it.
        tags: [not-enforced]

      ability.extra-set-of-hands:
        name: Extra Set of Hands
        summary: The Runesmith tries two inscriptions before a battle, and not one.

      ability.inscribe-runes:
        name: Inscribe Runes
        summary: >-
          Before a battle he may put a rune that he knows on a warrior's gear, if 2D6 reach its
          difficulty. A 2 destroys the piece.
        lore: dwarf-runes
        reacts:
          - event: battle-begins
            do:
              repeat: 1 + min(1, count(friend who has.extra-set-of-hands))
              do:
                id: rune
                choose:
                  Rune of Stone: {when: has.rune-of-stone, use: outcome.rune-of-stone}
                  Rune of Sharpness: {when: has.rune-of-sharpness, use: outcome.rune-of-sharpness}
                  Rune of Speed: {when: has.rune-of-speed, use: outcome.rune-of-speed}
                  Rune of Warding: {when: has.rune-of-warding, use: outcome.rune-of-warding}
                  Rune of Accuracy: {when: has.rune-of-accuracy, use: outcome.rune-of-accuracy}
                  Rune of Striding: {when: has.rune-of-striding, use: outcome.rune-of-striding}
                  No rune: []

      lore.dwarf-runes:
        name: Dwarf Runes
        grade: 1b
        publication: The Nemesis Crown
        spells: [
          rune-of-stone, rune-of-sharpness, rune-of-speed, rune-of-warding, rune-of-accuracy,
          rune-of-striding,
        ]

      spell.rune-of-stone:
        name: Rune of Stone
        summary: Inscribed before a battle. +1 to his armour save.
        difficulty: 8
      outcome.rune-of-stone:
        name: Rune of Stone
        do:
          - {roll: 9 - held.spell.rune-of-stone, as: hardness}
          - for: chosen warrior who (hero or henchman) and (has.body-armour or has.shield) and not has.stone-rune
            do:
              roll: 2D6
              id: inscription
              needs: max(3, hardness)
              passed: {give: condition.stone-rune, worth: 0.2}
              rows: {2: {use: outcome.rune-breaks-armour}}
      condition.stone-rune:
        name: Rune of Stone
        summary: +1 to his armour save.
        adds: {armour-save: 1}

      spell.rune-of-sharpness:
        name: Rune of Sharpness
        summary: Inscribed before a battle. The enemy saves at a further -1 against one weapon.
        difficulty: 6
      outcome.rune-of-sharpness:
        name: Rune of Sharpness
        do:
          - {roll: 7 - held.spell.rune-of-sharpness, as: hardness}
          - for: chosen warrior who (hero or henchman) and not has.sharpness-rune
            do:
              roll: 2D6
              id: inscription
              needs: max(3, hardness)
              passed: {give: condition.sharpness-rune, worth: 0.2}
              rows: {2: {use: outcome.rune-breaks-weapon}}
      condition.sharpness-rune:
        name: Rune of Sharpness
        summary: The enemy saves at a further -1 against one weapon.
        modifiers:
          - stat: armour-piercing
            add: 1
            when: item.crossbow or (melee and not off-hand and not has.crossbow)

      spell.rune-of-speed:
        name: Rune of Speed
        summary: Inscribed before a battle. His Initiative is doubled for the blows of one weapon.
        difficulty: 7
      outcome.rune-of-speed:
        name: Rune of Speed
        do:
          - {roll: 8 - held.spell.rune-of-speed, as: hardness}
          - for: chosen warrior who (hero or henchman) and not has.speed-rune
            do:
              roll: 2D6
              id: inscription
              needs: max(3, hardness)
              passed: {give: condition.speed-rune, worth: 0.2}
              rows: {2: {use: outcome.rune-breaks-weapon}}
      condition.speed-rune:
        name: Rune of Speed
        summary: His Initiative is doubled for the blows of one weapon.
        modifiers: [{stat: blow-initiative, times: 2, when: not off-hand}]

      spell.rune-of-warding:
        name: Rune of Warding
        summary: Inscribed before a battle. A spell leaves him untouched on 4+.
        difficulty: 8
      outcome.rune-of-warding:
        name: Rune of Warding
        do:
          - {roll: 9 - held.spell.rune-of-warding, as: hardness}
          - for: chosen warrior who (hero or henchman) and not has.warding-rune
            do:
              roll: 2D6
              id: inscription
              needs: max(3, hardness)
              passed: {give: condition.warding-rune, worth: 0.2}
              rows: {2: {lose: {gold: 1}}}
      condition.warding-rune:
        name: Rune of Warding
        summary: A spell leaves him untouched on 4+.
        modifiers: [{stat: spell-save, set: 3, when: not prayer}]

      spell.rune-of-accuracy:
        name: Rune of Accuracy
        summary: Inscribed before a battle. +1 to hit with one weapon.
        difficulty: 9
      outcome.rune-of-accuracy:
        name: Rune of Accuracy
        do:
          - {roll: 10 - held.spell.rune-of-accuracy, as: hardness}
          - for: chosen warrior who (hero or henchman) and not has.accuracy-rune
            do:
              roll: 2D6
              id: inscription
              needs: max(3, hardness)
              passed: {give: condition.accuracy-rune, worth: 0.2}
              rows: {2: {use: outcome.rune-breaks-weapon}}
      condition.accuracy-rune:
        name: Rune of Accuracy
        summary: +1 to hit with one weapon.
        modifiers:
          - stat: to-hit
            add: 1
            when: item.crossbow or (melee and not off-hand and not has.crossbow)

      spell.rune-of-striding:
        name: Rune of Striding
        summary: Inscribed before a battle. +1 M.
        difficulty: 8
      outcome.rune-of-striding:
        name: Rune of Striding
        do:
          - {roll: 9 - held.spell.rune-of-striding, as: hardness}
          - for: chosen warrior who (hero or henchman) and not has.striding-rune
            do:
              roll: 2D6
              id: inscription
              needs: max(3, hardness)
              passed: {give: condition.striding-rune, worth: 0.2}
              rows: {2: {lose: {gold: 1}}}
      condition.striding-rune:
        name: Rune of Striding
        summary: +1 M.
        adds: {M: 1}

      outcome.rune-breaks-weapon:
        name: The rune shatters a weapon
        do:
          id: broken
          name: which piece was it?
          choose:
            Crossbow:
              when: has.crossbow
              if: hero
              then: {take: item.crossbow, until: for-good}
              else: {lose: {gold: 25}}
            Dwarf axe:
              when: has.dwarf-axe
              if: hero
              then: {take: item.dwarf-axe, until: for-good}
              else: {lose: {gold: 15}}
            Double-handed weapon:
              when: has.double-handed-weapon
              if: hero
              then: {take: item.double-handed-weapon, until: for-good}
              else: {lose: {gold: 15}}
            Sword:
              when: has.sword
              if: hero
              then: {take: item.sword, until: for-good}
              else: {lose: {gold: 10}}
            Halberd:
              when: has.halberd
              if: hero
              then: {take: item.halberd, until: for-good}
              else: {lose: {gold: 10}}
            Spear:
              when: has.spear
              if: hero
              then: {take: item.spear, until: for-good}
              else: {lose: {gold: 10}}
            Axe:
              when: has.axe
              if: hero
              then: {take: item.axe, until: for-good}
              else: {lose: {gold: 5}}
            Hammer:
              when: has.hammer
              if: hero
              then: {take: item.hammer, until: for-good}
              else: {lose: {gold: 3}}
            Mace:
              when: has.mace
              if: hero
              then: {take: item.mace, until: for-good}
              else: {lose: {gold: 3}}
            Dagger:
              when: has.dagger
              if: hero
              then: {take: item.dagger, until: for-good}
              else: {lose: {gold: 2}}

      outcome.rune-breaks-armour:
        name: The rune shatters armour
        do:
          id: broken
          name: which piece was it?
          choose:
            Shield:
              when: has.shield
              if: hero
              then: {take: item.shield, until: for-good}
              else: {lose: {gold: 5}}
            Helmet:
              when: has.helmet
              if: hero
              then: {take: item.helmet, until: for-good}
              else: {lose: {gold: 10}}
            Light armour:
              when: has.light-armour
              if: hero
              then: {take: item.light-armour, until: for-good}
              else: {lose: {gold: 20}}
            Heavy armour:
              when: has.heavy-armour
              if: hero
              then: {take: item.heavy-armour, until: for-good}
              else: {lose: {gold: 50}}
            Gromril armour:
              when: has.gromril-armour
              if: hero
              then: {take: item.gromril-armour, until: for-good}
              else: {lose: {gold: 150}}

      sample.dwarf-rangers:
        name: The Old Way Company
        warriors:
          - {name: Thorgar Flintbrow, type: runesmith, gear: [dwarf-axe], traits: [spell.rune-of-sharpness]}
          - {name: Nori, type: apprentice-runesmith, gear: [hammer]}
          - {name: Brokk, type: ranger-troll-slayer, gear: [axe, axe]}
          - {name: Dagna, type: ranger-troll-slayer, gear: [double-handed-weapon]}
          - {name: Old Grumm, type: dwarf-longbeard, gear: [hammer]}
          - {name: Keen Bori, type: dwarf-crossbowman, gear: [crossbow]}
          - {name: The Youngsters, type: beardling, count: 4, gear: [hammer]}
