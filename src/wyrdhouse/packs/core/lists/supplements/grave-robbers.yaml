rules:
  grave-robbers:
    title: Grave Robbers
    summary: Sylvanian looters of tombs, who have learned to fight what they dig up.
    credit: Angelic Gobbo (Pawel), with Brahm Tazoul and MordainThade
    supplement: true
    rulings:
      - The Graver leads, though his entry does not say so.
      - A shovel is a halberd, and is listed as one.
      - A finger pendant serves once in each battle. Dark Arts are the spells of any evil warband.
      - A Body Dealer must not have gone out of action. What he gains from a body is its gear.
      - Hardy Constitution rids him of Nurgle's Rot before it can harm him.
      - The hooded lantern lights as a lantern does, but takes no hand and never shows its bearer.
      - The Medic's help is offered as each injury is rolled, until it has been used.
      - The lawmen and holy men whom they may not hire include the Witch Hunter and every priest.
      - >-
        The list only says whom they may not hire. Otherwise they hire as Mercenaries, though one
        transcription does not let them.
    add:
      list.grave-robbers:
        name: Grave Robbers
        summary: Cheap cut-throats who hate the Undead, with six Heroes from the start.
        grade: 2a
        publication: Sylvania
        tags: [unofficial, human, hires-as-mercenaries, evil]
        gold: 500
        min: 3
        max: 15
        hires: not (is.bounty-hunter or is.roadwarden or is.hired-witch-hunter or is.priest)
        warriors: [graver, grave-robber, junior-medic, grave-lookout, grave-thug]
        members_have: [ability.undead-foes]
        grants: [ability.grave-goods]
        reacts:
          - event: injury-result
            id: sawbones
            for: warband
            order: -1
            uses: 1
            when: [not result.harmless, count(warrior who has.medic-sawbones and unhurt) > 0]
            do:
              if: count(warrior who has.medic-sawbones and has.surgeons-journal) > 0
              then: {use: outcome.surgeons-journal}
              else:
                {may: "have the Medic roll it again?", id: sawbones, when: hero, do: reroll}
          - event: dies
            id: body-dealer
            order: 50
            when: [hero or henchman, count(friend who has.body-dealer and unhurt) > 0]
            do: {roll: D6, id: salvage, needs: 4, passed: plunder}
          - event: enemy-dies
            id: body-snatching
            when: count(hero who has.body-dealer and unhurt) > 0
            do:
              may: have the Body Dealer try for {other}'s gear?
              id: snatch
              usually: "no"
              do:
                - for: random hero with highest I who has.body-dealer and unhurt
                  do: {roll: D6 + I, id: dealer, as: dealer}
                - for: random enemy who leader
                  do: {roll: D6 + I, id: guard, as: guard}
                  else: {roll: D6 + 3, id: guard, as: guard}
                - {plunder: true, to: other, when: dealer > guard}
                - use: outcome.captured
                  when: dealer < guard
                  to: chosen hero who has.body-dealer and unhurt

      warrior.graver:
        name: Graver
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [grave-robber-hero]
        skill_lists: [combat, shooting, strength, speed, grave-robbers]

      warrior.grave-robber:
        name: Grave Robber
        rank: hero
        max: 2
        cost: 25
        experience: 4
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [grave-robber-hero]
        skill_lists: [combat, shooting, strength, speed, grave-robbers]

      warrior.junior-medic:
        name: Junior Medic
        rank: hero
        max: 1
        cost: 40
        experience: 2
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [grave-robber-hero]
        skill_lists: [academic, speed, grave-robbers]
        grants: [ability.medic-sawbones]

      warrior.grave-lookout:
        name: Lookout
        rank: hero
        max: 2
        cost: 15
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [grave-robber-hero]
        skill_lists: [shooting, speed, grave-robbers]

      warrior.grave-thug:
        name: Thug
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [grave-thug]

      equipment.grave-robber-hero:
        name: Grave Robber Heroes
        items: [
          dagger, club, hammer, axe, sword, halberd, double-handed-weapon, pry-bar, short-bow, bow,
          crossbow, light-armour, heavy-armour, shield, buckler, helmet, hooded-lantern,
          surgeons-journal, finger-pendant,
        ]

      equipment.grave-thug:
        name: Thugs
        items: [
          dagger, club, hammer, axe, sword, spear, halberd, short-bow, bow, light-armour, shield,
        ]

      ability.grave-goods:
        name: Grave Goods
        summary: The warband gains 1 gc for each enemy whom it put out of action.
        reacts:
          - event: exploring
            for: warband
            when: warband.kills > 0
            do: {gain: {gold: warband.kills}}

      ability.undead-foes:
        name: Undead Foes
        summary: Hates the Undead.
        modifiers: [{stat: hates, set: 1, when: enemy.is.undead}]

      ability.medic-sawbones:
        name: Sawbones
        summary: Unless he fell, one Hero's serious injury may be rolled again after each battle.

      item.pry-bar:
        like: item.club
        name: Pry bar
        summary: A club that parries.
        grade: 2a
        publication: Sylvania
        tags: [one-handed, bludgeoning, cudgel, any-hammer, any-club]
        slot: melee
        cost: 10
        buyers: warband.grave-robbers
        users: hero
        grants+: [ability.parry]
        counts_as: null

      item.hooded-lantern:
        name: Hooded lantern and rig
        summary: A lantern that takes no hand, and does not give him away in the dark.
        aka: [Hooded lantern, Hooded lantern & rig]
        grade: 2a
        publication: Sylvania
        tags: [lamp]
        cost: 15
        cost_dice: D6
        rarity: 9
        buyers: warband.grave-robbers
        users: hero
        adds: {spotting: 4}
        sets: {light: 4}

      item.surgeons-journal:
        name: Surgeon's journal
        summary: In place of his re-roll, a Medic may move one die of a friend's injury roll by 1.
        grade: 2a
        publication: Sylvania
        cost: 80
        cost_dice: 4D6
        rarity: 11
        buyers: warband.grave-robbers
        users: hero
      outcome.surgeons-journal:
        name: Surgeon's journal
        do:
          id: journal
          choose:
            Keep it: []
            Roll it again: {reroll: true, when: hero}
            Raise the first die: {adjust: 10, when: [hero, score < 60]}
            Lower the first die: {adjust: -10, when: [hero, score > 20]}
            Raise the last die: {adjust: 1, when: score - 10 * down(score / 10) < 6}
            Lower the last die: {adjust: -1, when: [hero, score - 10 * down(score / 10) > 1]}

      item.finger-pendant:
        name: Finger pendant
        summary: Once a battle, a spell of Necromancy or the Dark Arts does nothing to him on 5+.
        grade: 2a
        publication: Sylvania
        cost: 15
        buyers: warband.grave-robbers
        users: hero
        reacts:
          - event: enemy-casts
            uses: 1
            when: [hostile, not prayer, {any: [other.warband.evil, other.has.necromancy]}]
            do:
              may: trust to it against {other}'s spell?
              usually_if: count(enemy within 12 who is.wizard) > 0
              do: {give: condition.death-ward, until: turn-ends, quiet: true}
      condition.death-ward:
        summary: The spell that is being cast does nothing to him on 5+.
        modifiers: [{stat: spell-save, set: 2, when: not prayer}]

      skill-list.grave-robbers: {name: Grave Robber, special: true}

      skill.darkstalker:
        name: Darkstalker
        summary: Takes no All Alone tests, and spots hidden enemies at twice his Initiative.
        lists: [grave-robbers]
        grants: [ability.immune-to-all-alone, ability.excellent-sight]

      skill.instinctual-violence:
        name: Instinctual Violence
        summary: When the Undead charge him he takes no fear test, and one attack strikes first.
        lists: [grave-robbers]
        modifiers: [{stat: ignores-fear, set: 1, when: [charged, enemy.is.undead]}]
        reacts:
          - event: is-charged
            when: other.is.undead
            do: {give: condition.instinctual-violence, until: round-ends}
      condition.instinctual-violence:
        name: Instinctual Violence
        summary: One of his attacks strikes first.
        sets: {early-attacks: 1, early-rank: 1}

      skill.de-animator:
        name: De-animator
        summary: He stuns the Undead, though they feel no pain.
        lists: [grave-robbers]
        modifiers: [{stat: ignores-no-pain, set: 1, when: enemy.is.undead}]

      skill.graver-hardy-constitution:
        name: Hardy Constitution
        summary: Immune to poison and disease.
        lists: [grave-robbers]
        grants: [ability.immune-to-poison]
        reacts: [{event: before-trading, when: has.the-rot, do: {take: injury.the-rot}}]

      skill.body-dealer:
        name: Body Dealer
        summary: >-
          On 4+ he saves a dead friend's gear. For a dead enemy's he may match D6 + I against that
          warband's leader, and is captured if he loses.
        lists: [grave-robbers]

      sample.grave-robbers:
        name: The Night Shift
        warriors:
          - {name: Ulbrecht, type: graver, gear: [pry-bar, sword, crossbow]}
          - {name: Mattock, type: grave-robber, gear: [halberd]}
          - {name: Grete, type: grave-robber, gear: [pry-bar, club]}
          - {name: Young Faust, type: junior-medic, gear: [club]}
          - {name: Wick, type: grave-lookout, gear: [club, bow]}
          - {name: Moth, type: grave-lookout, gear: [club, bow]}
          - {name: The Diggers, type: grave-thug, count: 3, gear: [halberd]}
          - {name: The Bearers, type: grave-thug, count: 4, gear: [club]}
