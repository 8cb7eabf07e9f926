rules:
  innominatus:
    title: Innominatus
    summary: A deathless gladiator, who challenges the enemy's best to a duel.
    credit: Mordheim Facebook Group
    supplement: true
    rulings:
      - >-
        The two duellists are put in contact and fight in the usual rounds, and nobody may join in.
        The loser whom he spares stays where he is, with one Wound.
      - His upkeep is 20 gc, and not 40, after a battle in which his challenge was accepted.
    add:
      warrior.innominatus:
        name: Innominatus
        summary: A deathless gladiator, who challenges the enemy's best to a duel.
        grade: 1c
        publication: Mordheim Facebook group
        rank: dramatis-persona
        max: 1
        cost: 120
        upkeep: 40
        rating: 90
        profile: 4 5 3 4 4 2 4 2 8
        race: human
        aka: ["Innominatus, the Tilean Gladiator"]
        employers: [not warband.skaven, not warband.dark-elves]
        kits: [[trophy-blade, dwarf-axe, javelins, helmet, light-armour, shield]]
        grants: [
          ability.pit-master, ability.who-is-the-hero, ability.fear, skill.pit-fighter,
          skill.grizzled-veteran,
        ]

      item.trophy-blade:
        like: item.sword
        name: Trophy blade
        summary: A Dark Elf's sword. It parries, stuns on 2-4, and has +1 on the critical hit table.
        cost: null
        adds: {stuns-sooner: 1, critical-roll: 1}

      ability.pit-master: {name: Pit Master, summary: He dodges any hit on 4+., modifiers: [{stat: dodge, set: 3, when: melee or shooting}]}

      ability.who-is-the-hero:
        name: Who Is the Hero?
        summary: >-
          Once a battle he challenges any enemy Hero or hireling. One who refuses leaves, and misses the
          next battle. One who wins has +3 experience, and one who loses gives up his gear or his life.
        reacts:
          - event: after-battle
            when: fact.fought-a-challenge > 0
            do: {give: condition.had-his-duel, until: 1 battles}
      condition.had-his-duel: {summary: His upkeep is 20 gc less this time., adds: {upkeep: -20}}
      fact.fought-a-challenge: {name: His challenge was accepted, asked_of: [has.who-is-the-hero]}
      action.gladiators-challenge:
        name: Challenge
        summary: He must duel with Innominatus, or leave the battle and miss the next.
        stage: charges
        open_to: has.who-is-the-hero
        target: enemy who (hero or hired-sword or dramatis-persona) and standing
        sight: false
        uses: 1
        bars:
          down: {when: down, because: He is not standing}
          spent: {when: move-spent, because: He has had his move}
          engaged: {when: engaged, because: He is in close combat}
        do:
          for: other
          do:
            choose:
              Accept the challenge:
                - {note: fought-a-challenge, to: other}
                - {give: condition.challenged-by-the-gladiator}
                - {give: condition.in-the-arena, to: other}
                - {disengage: each foe}
                - roll: D6
                  name: who charges
                  rows:
                    1-3: {charge: other, flying: true}
                    4-6: {for: other, do: {charge: other, flying: true}}
              Refuse it: [{give: condition.hiding-from-the-gladiator, until: for-good}, remove]
      condition.hiding-from-the-gladiator:
        name: Hiding from Innominatus
        summary: He misses the next battle.
        reacts:
          - {event: after-battle, do: [{miss: 1}, {take: condition.hiding-from-the-gladiator}]}
      condition.in-the-arena:
        summary: He fights as if in the Pit, and nobody may join in.
        grants: [condition.in-single-combat]
        modifiers:
          - {stat: WS, add: 1, when: not indoors}
          - {stat: A, add: 1, when: not indoors}
        reacts: [{event: round-ends, when: not engaged, do: {take: condition.in-the-arena, quiet: true}}]
      condition.challenged-by-the-gladiator:
        name: Duelling with Innominatus
        summary: If he wins he has +3 experience. If he loses, he gives up his gear or his life.
        grants: [condition.in-single-combat]
        reacts:
          - event: fells
            when: other.has.who-is-the-hero
            do: [{gain: {experience: 3}}, {take: condition.challenged-by-the-gladiator, quiet: true}]
          - event: about-to-fall
            id: thumbs
            when: other.has.in-the-arena
            do:
              - {take: condition.challenged-by-the-gladiator, quiet: true}
              - choose:
                  Thumbs up:
                    - cancel
                    - {become: standing}
                    - {gain: {wounds: 1}}
                    - {disengage: each foe}
                    - {give: ability.stupidity}
                    - {give: condition.stripped-in-the-arena, until: for-good}
                  Thumbs down:
                    - {give: condition.slain-in-the-arena, until: for-good}
                    - {gain: {experience: 1}, to: each friend who hero}
      condition.stripped-in-the-arena:
        summary: Innominatus has all his gear. He has no armour, and fights as if with his fists.
        modifiers:
          - {stat: armour-save, at_most: 0}
          - {stat: hands, at_most: 0}
          - {stat: cannot-fire, set: 1}
        reacts: [{event: after-battle, do: [{discard: all}, {take: condition.stripped-in-the-arena}]}]
      condition.slain-in-the-arena:
        summary: He is dead, and his warband keeps his gear.
        reacts:
          - event: injury-roll
            do: [cancel, {discard: all, stash: true}, {leave: slain by Innominatus, dies: true}]
