rules:
  treasures:
    title: Treasures
    summary: Valuables that are found and never bought.
    add:
      item.gem:
        name: Gem
        summary: Worth 10 gc.
        aka: [gems]
        tags: [treasure]
        users: hero
        worth: 10

      item.quartz-stones:
        name: Quartz stones
        summary: Worth D6x5 gc, or +1 to its keeper's rolls for rare items.
        aka: [quartz]
        tags: [treasure, jewel]
        users: hero
        worth: D6x5
        adds: {rare-roll: 1}

      item.amethyst:
        name: Amethyst
        summary: Worth 20 gc, or +1 to its keeper's rolls for rare items.
        tags: [treasure, jewel]
        users: hero
        worth: 20
        adds: {rare-roll: 1}

      item.necklace:
        name: Necklace
        summary: Worth 50 gc, or +1 to its keeper's rolls for rare items.
        tags: [treasure, jewel]
        users: hero
        worth: 50
        adds: {rare-roll: 1}

      item.ruby:
        name: Ruby
        summary: Worth D6x15 gc, or +1 to its keeper's rolls for rare items.
        tags: [treasure, jewel]
        users: hero
        worth: D6x15
        adds: {rare-roll: 1}

      item.dispel-scroll:
        name: Dispel scroll
        grade: 1c
        publication: Border Town Burning
        summary: >-
          Read once, as an enemy casts a spell, it stops that spell on 4+. It is then gone. Only
          another player will buy it, usually for 25+2D6 gc.
        users: hero
        reacts:
          - event: enemy-casts
            when: [not prayer, not senseless]
            do:
              may: Read the dispel scroll against {other}'s spell?
              do:
                - {take: item.dispel-scroll, until: for-good}
                - {roll: D6, needs: 4, passed: cancel}

      item.training-manual:
        name: Training manual
        summary: Worth 100 gc, or a Hero may learn Combat skills and raise his maximum WS by 1.
        aka: [manual]
        tags: [treasure]
        users: hero
        worth: 100
        use: study-the-manual

      item.freetraders-symbol:
        name: Freetraders' symbol
        summary: Its holder has the Haggle skill.
        aka: [symbol of the Order of Freetraders]
        tags: [treasure]
        users: hero
        grants: [skill.haggle]

      item.alchemists-notebook:
        name: Alchemist's notebook
        summary: A Hero who reads it may learn Academic skills.
        aka: [notebook]
        tags: [treasure]
        users: hero
        use: study-the-notebook
