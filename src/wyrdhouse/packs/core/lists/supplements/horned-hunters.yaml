rules:
  horned-hunters:
    title: Horned Hunters
    summary: The wild cult of Taal, who hunt bandits through the woods.
    credit: The Nemesis Crown development team
    supplement: true
    rulings:
      - One transcription prices hunting arrows as the trading post does; we follow the printed 20 gc.
      - Bandits and Outlaws are the warbands of those lists.
      - Armour, which Initiates and Zealots never wear, includes shields and toughened leathers.
      - A stag hide re-rolls failed Initiative tests until one fails in spite of it, in each turn.
      - A Master Trapper needs a trip wire.
      - Their own Priest's Tanglefoot spares Zealots.
    add:
      list.horned-hunters:
        name: Horned Hunters
        summary: Woodsmen whom no ground slows, with infiltrators, traps and hounds.
        grade: 1b
        publication: The Nemesis Crown
        tags: [unofficial, human, good]
        gold: 500
        min: 3
        max: 12
        warriors: [
          horned-hunter, horned-priest-of-taal, taal-initiate, drunken-gang, taal-zealot, warhound,
        ]
        members_have: [ability.taal-woodcraft]
        modifiers: [{stat: may-use, add: 1, when: [henchman, item.toughened-leathers]}]

      warrior.horned-hunter:
        name: Horned Hunter
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [horned-hunter]
        skill_lists: [combat, shooting, strength, speed, horned-hunters]
        grants: [ability.hang-the-bandit]

      warrior.horned-priest-of-taal:
        like: warrior.priest-of-taal
        name: Priest of Taal
        equipment: [horned-hunter]
        skill_lists: [combat, academic, strength, speed, horned-hunters]

      warrior.taal-initiate:
        name: Initiate
        rank: hero
        max: 3
        cost: 40
        experience: 8
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [horned-hunter]
        skill_lists: [combat, shooting, strength, speed, horned-hunters]
        grants: [skill.hunter-infiltration, ability.hang-the-bandit, ability.no-armour]

      warrior.drunken-gang:
        name: Drunken Gang
        rank: henchman
        max: 5
        cost: 30
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [horned-henchman]
        grants: [ability.drunk]

      warrior.taal-zealot:
        name: Zealot
        rank: henchman
        cost: 20
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [horned-henchman]
        grants: [ability.no-armour]

      equipment.horned-hunter:
        name: Horned Hunter
        items: [
          dagger, mace, hammer, axe, sword, spear, double-handed-weapon, short-bow, bow, long-bow,
          toughened-leathers, light-armour, shield, hunting-arrows, blessed-stag-hide, trip-wire,
        ]
        prices: {spear: 5, hunting-arrows: 20}

      equipment.horned-henchman:
        name: Henchmen
        items: [dagger, mace, hammer, axe, sword, spear, bow, toughened-leathers, shield]
        prices: {spear: 5}

      ability.taal-woodcraft:
        name: Woodcraft
        summary: No difficult ground slows him.
        modifiers: [{stat: slowed, at_most: 1}]

      ability.hang-the-bandit:
        name: Hang the Bandit!
        summary: Hates all Bandits and Outlaws.
        modifiers: [{stat: hates, set: 1, when: enemy.warband.outlaw}]

      item.blessed-stag-hide:
        name: Blessed stag hide
        summary: Re-rolls a failed Initiative test, once a turn.
        grade: 1b
        publication: The Nemesis Crown
        buyers: warband.horned-hunters
        users: hero
        cost: 40
        rarity: 10
        modifiers: [{stat: test-reroll, set: 1, when: [characteristic.I, not has.stag-hide-spent]}]
        reacts:
          - event: failed-test
            when: characteristic.I
            do: {give: condition.stag-hide-spent, until: turn-ends, quiet: true}
      condition.stag-hide-spent: {name: Stag hide spent, summary: It gives no more re-rolls in this turn.}

      skill-list.horned-hunters: {name: Horned Hunter, special: true}

      skill.master-trapper:
        name: Master Trapper
        summary: His trip wires reach 4", and spring on 2+.
        lists: [horned-hunters]
        modifiers: [{stat: barred, add: 1, when: action.set-trip-wire, label: He sets a better one}]
      action.set-master-trap:
        like: action.set-trap
        name: Set a master's trip wire
        summary: He may spend his turn on a trap. The next model within 4" takes an S4 hit on 2+.
        open_to=: [has.trip-wire, has.master-trapper]
        do=: [{place: master-trap, within: 0}, {mark: shot-spent, quiet: true}]
      marker.master-trap:
        tags: [trap]
        name: Master's trip wire
        range: 4
        do:
          roll: D6
          rows:
            2+: {hit: 1, strength: 4}
            1: {say: "The trap fails to spring."}

      skill.hunter-infiltration:
        like: skill.infiltration
        name: Infiltration
        aka: [Infiltrator]
        lists: [horned-hunters]

      skill.hunter-foul-odour:
        like: skill.foul-odour
        name: Foul Odour
        summary: >-
          Living enemies are at -1 to hit him in close combat. Fire is at +1 S against him, and he carries
          no flame.
        lists: [horned-hunters]
        modifiers+: [{stat: may-use, at_most: 0, when: item.lantern}]

      skill.hunter-animal-friendship:
        like: skill.animal-friendship
        name: Animal Friendship
        tags: [animal-friendship]
        lists: [horned-hunters]

      skill.hunter-pathfinder:
        name: Pathfinder
        summary: The warband rolls one more exploration die.
        lists: [horned-hunters]
        adds: {exploration-dice: 1}
      limit.hunter-pathfinder:
        summary: The warband may have one Pathfinder.
        of: models
        when: warband.horned-hunters
        counts: has.hunter-pathfinder
        at_most: 1

      sample.horned-hunters:
        name: The Antlered Watch
        warriors:
          - {name: Wendel Hartkin, type: horned-hunter, gear: [axe, long-bow, toughened-leathers]}
          - {name: Father Eich, type: horned-priest-of-taal, gear: [hammer, shield], traits: [spell.bears-paw]}
          - {name: Runa, type: taal-initiate, gear: [hammer, bow, trip-wire]}
          - {name: Falk, type: taal-initiate, gear: [double-handed-weapon]}
          - {name: Birke, type: taal-initiate, gear: [axe, hammer]}
          - {name: The Tavern Muster, type: drunken-gang, count: 3, gear: [hammer, bow]}
          - {name: The Penitent, type: taal-zealot, gear: [spear]}
          - {name: The Pack, type: warhound, count: 2}
