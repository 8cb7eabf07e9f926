rules:
  hire-swordsmith:
    title: Swordsmith
    summary: A Cathayan smith, who knows where fine blades are sold.
    credit: Border Town Burning
    supplement: true
    rulings:
      - One transcription lets any warband of men or Elves hire him; we follow the list of five.
      - Honing and Farrier are both skills to be learned.
      - He hones the swords of three models, whom his player picks as the battle begins.
      - A Cathayan longsword has a cutting edge already, so honing adds nothing to it.
    add:
      warrior.swordsmith:
        name: Swordsmith
        summary: A Cathayan smith, who knows where fine blades are sold.
        grade: 1c
        publication: Border Town Burning
        rank: hired-sword
        max: 1
        cost: 60
        upkeep: 15
        rating: 10
        profile: 4 3 3 4 3 1 4 1 7
        race: human
        skill_lists: [academic, strength, swordsmith]
        grants: [ability.master-craftsman]
        employers: >-
          warband.hires-as-mercenaries or warband.merchant-caravans or
          warband.battle-monks-of-cathay or warband.witch-hunters or warband.sisters
        kits: [[hammer, toughened-leathers]]

      ability.master-craftsman:
        name: Master Craftsman
        summary: >-
          Cathayan longswords and dragon swords are 1 less rare for every 2 points of his
          experience.
        reacts:
          - event: before-trading
            when: [is.swordsmith, experience >= 2]
            do:
              give: condition.swordsmiths-word
              to: warband
              number: experience / 2
              stacks: true
              until: battle-ends
              quiet: true
      condition.swordsmiths-word:
        name: The Swordsmith's word
        summary: +1 to find a Cathayan longsword or a dragon sword.
        modifiers:
          - {stat: rare-roll, add: 1, when: item.cathayan-longsword or item.dragon-sword}

      skill-list.swordsmith: {name: Swordsmith, special: true}
      skill.honing:
        name: Honing
        summary: >-
          Unless he went out of action, three swords worsen the enemy's save by 1 in the next
          battle.
        lists: [swordsmith]
        reacts:
          - {event: before-trading, when: unhurt, do: {give: condition.whetstone-ready, until: 1 battles}}
      condition.whetstone-ready:
        name: Honing
        summary: He hones the swords of three models for this battle.
        reacts:
          - event: battle-begins
            do:
              for: chosen warrior who has.any-sword or has.special-sword
              up_to: 3
              do: {give: condition.honed-blade, worth: 0.05}
      condition.honed-blade:
        name: Honed blade
        summary: The enemy saves at -1 against his sword.
        modifiers:
          - stat: armour-piercing
            add: 1
            when: [item.any-sword or item.special-sword, not item.cathayan-longsword]

      skill.farrier:
        name: Farrier
        summary: The warband's fallen horses, mules, Elven steeds and Chaos Centaur die only on a 1.
        lists: [swordsmith]
        reacts:
          - event: before-battle
            when: has.farrier
            do:
              give: condition.newly-shod
              to: >-
                each warrior who has.horse or has.warhorse or has.mule or has.elven-steed or
                is.chaos-centaur
              until: 1 battles
              quiet: true
      condition.newly-shod:
        name: Newly shod
        summary: His steed dies only on a 1, and so does a Centaur.
        modifiers:
          - {stat: animal-lives-on, at_most: 2, when: item.mount}
          - {stat: recovery-roll, add: 1, when: is.chaos-centaur}
