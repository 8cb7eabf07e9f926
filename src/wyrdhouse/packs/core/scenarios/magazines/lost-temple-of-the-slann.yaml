rules:
  lost-temple-of-the-slann:
    title: Lost Temple of the Slann
    add:
      scenario.lost-temple-of-the-slann:
        name: Lost Temple of the Slann
        publication: Town Cryer
        issue: 13
        credit: The Lustria Development Team
        summary: One warband holds a jungle temple. The last on the field plunders it.
        tags: [lustria, multiplayer]
        layout: jungle
        table_size: 72x48
        scenery: {building: Temple, at: the centre, across: 9}
        roles:
          defender:
            goes_to: roll-off
            suits: warband.lizardman
            deploys: within 6 of the central building
          attacker: {deploys: within 6 of own edge}
        turn_order: clockwise
        alliances: true
        reacts:
          - event: musters
            for: warband
            when: role.defender
            summary: >-
              For each attacking warband after the first, the defender rolls a D6 for booty, and again
              if it repeats: 1, the Stone Guard; 2, D3 doses of Dark Venom; 3, D3 of Crimson Shade; 4,
              a holy relic; 5, a lucky charm; 6, heavy armour.
            do:
              repeat: warbands - 2
              do:
                name: Booty
                id: booty
                roll: D6
                roll_again: true
                rows:
                  1:
                    when: fact.slann-guard = 0
                    do: [{note: slann-guard}, {summon: slann-guard, side: own, at: in the central building}]
                  2:
                    when: fact.slann-venom = 0
                    do:
                      - note: slann-venom
                      - {for: chosen hero, up_to: D3, do: {give: item.dark-venom}}
                  3:
                    when: fact.slann-shade = 0
                    do:
                      - note: slann-shade
                      - {for: chosen hero, up_to: D3, do: {give: item.crimson-shade}}
                  4:
                    when: fact.slann-relic = 0
                    do: [{note: slann-relic}, {give: item.holy-relic, to: chosen hero}]
                  5:
                    when: fact.slann-charm = 0
                    do: [{note: slann-charm}, {give: item.lucky-charm, to: chosen hero}]
                  6:
                    when: fact.slann-armour = 0
                    do: [{note: slann-armour}, {give: item.heavy-armour, to: chosen hero}]
        awards: [neutral-felled, slann-kept-booty, slann-left-booty, slann-relics]
        rulings:
          - The booty goes to Heroes. Its doses are used up in the battle, and the rest is kept.
          - The Stone Guard stays in the temple, so no winner gains it.
          - Each Hero's roll is on the whole table, gold included. Allies who win each roll.

      fact.slann-guard: {name: Began with the Stone Guard, badge: Stone Guard, of: warband}
      fact.slann-venom:
        name: Began with the Dark Venom
        badge: Venom
        of: warband
        asked_of: [scenario.lost-temple-of-the-slann]
      fact.slann-shade: {like: fact.slann-venom, name: Began with the Crimson Shade, badge: Shade}
      fact.slann-relic: {like: fact.slann-venom, name: Began with the relic, badge: Relic}
      fact.slann-charm: {like: fact.slann-venom, name: Began with the lucky charm, badge: Charm}
      fact.slann-armour: {like: fact.slann-venom, name: Began with the heavy armour, badge: Armour}
      warrior.slann-guard:
        name: Temple Stone Guard
        unlisted: true
        profile: 4 4 4 4 4 1 1 1 8
        grants: [ability.keeps-to-its-lair]

      award.slann-kept-booty:
        name: Booty kept
        summary: The defender keeps the relic, the charm and the armour, if he began with them.
        for_warband: true
        to: role.defender
        do:
          - {give: item.holy-relic, when: fact.slann-relic > 0}
          - {give: item.lucky-charm, when: fact.slann-charm > 0}
          - {give: item.heavy-armour, when: fact.slann-armour > 0}
      award.slann-left-booty:
        name: The rest of the booty
        summary: The winner has each item of the booty that the defender did not begin with.
        for_warband: true
        to: won
        do:
          - {give: item.dark-venom, number: D3, when: battle.fact.slann-venom = 0}
          - {give: item.crimson-shade, number: D3, when: battle.fact.slann-shade = 0}
          - {give: item.holy-relic, when: battle.fact.slann-relic = 0}
          - {give: item.lucky-charm, when: battle.fact.slann-charm = 0}
          - {give: item.heavy-armour, when: battle.fact.slann-armour = 0}
      award.slann-relics:
        name: The temple's treasure
        summary: The winner rolls for the old relics once for each Hero not out of action, up to six times.
        for_warband: true
        to: won
        per: count(heroes who unhurt)
        most: 6
        do: {use: outcome.slann-relics}
      outcome.slann-relics:
        name: The old relics
        does:
          gold: 3D6
          each:
            - {name: gems, on: 5, items: {gem: D3}}
            - {name: a tome of magic, on: 4, items: {tome-of-magic: 1}}
            - {name: a gromril sword, on: 5, items: {sword: 1}, upgrades: [gromril]}
            - {name: a cloak of mists, on: 5, items: {cloak-of-mists: 1}}
            - {name: healing herbs, on: 4, items: {healing-herbs: D3}}
            - {name: a dispel scroll, on: 5, items: {dispel-scroll: 1}}
      item.cloak-of-mists:
        name: Cloak of mists
        summary: Blows and shots at him are at -1 to hit. Enemies find him in hiding at -1 Initiative.
        users: hero
        adds: {enemy-to-hit: -1, stealth: 1}
