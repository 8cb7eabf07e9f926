rules:
  hire-dwarf-slayer-pirate:
    title: Dwarf Slayer Pirate
    summary: A shamed Dwarf sailor, hung all over with pistols.
    credit: Fanatic Online 45
    supplement: true
    rulings:
      - His many pistols count as one that is always loaded. His club is the butt of a spent one.
      - He draws a fresh pistol for each new combat, and not when his foes are merely down.
      - His powder lasts as long as he does.
    add:
      warrior.dwarf-slayer-pirate:
        name: Dwarf Slayer Pirate
        summary: A shamed Dwarf sailor, hung all over with pistols.
        aka: [Slayer Pirate]
        grade: 2a
        publication: Fanatic Online 45
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 14
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        skill_lists: [combat, shooting]
        grants: [
          ability.deathwish, ability.hard-to-kill, ability.hard-head,
          ability.festooned-with-pistols, ability.raging-drunk,
        ]
        employers: warband.hires-as-mercenaries or warband.ostlanders
        kits: [[sword, pistol, club, superior-blackpowder]]
        modifiers:
          - {stat: upkeep, set: 20, when: friend.is.elf, label: among Elves}

      ability.festooned-with-pistols:
        name: Festooned with Pistols
        summary: Never has to reload a pistol, and never runs out of powder.
        modifiers:
          - {stat: reload-turns, at_most: 0, when: item.pistol}
          - {stat: used-up, at_most: 0, when: item.powder}

      ability.raging-drunk:
        name: Raging Drunk
        summary: Bugman's ale is Rare 6 for the warband, and costs 2D6 gc more.
        reacts:
          - event: before-trading
            when: has.raging-drunk
            do: {give: condition.pirates-thirst, to: warband, until: battle-ends, quiet: true}
      condition.pirates-thirst:
        name: The Slayer Pirate's thirst
        summary: Bugman's ale is Rare 6, and costs 2D6 gc more.
        modifiers: [{stat: rarity, at_most: 6, when: item.bugmans-ale}]
        reacts:
          - event: searches
            when: [item.bugmans-ale, found, stash.bugmans-ale > 0 or has.bugmans-ale]
            do: {lose: {gold: 2D6}}
