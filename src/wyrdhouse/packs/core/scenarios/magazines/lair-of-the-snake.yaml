rules:
  lair-of-the-snake:
    title: The Lair of the Snake
    add:
      scenario.lair-of-the-snake:
        name: The Lair of the Snake
        publication: Town Cryer
        issue: 9
        credit: Christian Ellegaard
        summary: Four warbands race to a marble slab, where each learns in secret which other it must rout.
        warbands: 4
        tabletop_only: secret cards
        terrain: A marble slab 2" square lies at the centre, with few buildings near it.
        kept_clear: within 6 of the centre
        deploy_order: highest-roll
        deploys: within 8 of own corner
        edges: adjacent
        first: first-to-deploy
        turn_order: clockwise
        markers: {place: snake-slab, at: the centre}
        sets: {neutrals-first: 1}
        reacts:
          - event: flees
            summary: Wherever a warrior breaks and flees, a snake comes up.
            do: {summon: snake-serpent, side: neutral, within: 1}
          - event: routs
            for: warband
            summary: When a warband routs, whoever holds its card shows it, and wins.
            do:
              for: each opponent who fact.snake-card > 0
              do:
                may: Does the card of {he} name {other}?
                usually: no
                do: [{note: snake-quarry}, win]
        victory: {summary: The warband that is named on its card routs., when: fact.snake-quarry > 0}
        awards: [snake-first, snake-quarry]
        left_to_players:
          - Make a card for each warband. Keep the card that you draw secret, and draw again if it is your own.
        rulings:
          - A warband wins when the one on its card routs, whoever brought that about.
          - The first to the slab gains 2 experience, as the text says. Its heading says 1.
          - The victory points that the text promises are never given.

      marker.snake-slab: {name: The marble slab, summary: A warband draws its card here.}
      action.snake-reach-the-slab:
        name: Reaches the slab, and draws a card
        summary: Each warband draws one.
        stage: moves
        free: true
        open_to: [scenario.lair-of-the-snake, not neutral, warband.fact.snake-card = 0]
        at: within 1 of the centre
        do: [{note: snake-first, when: battle.fact.snake-card = 0}, {note: snake-card}]
      warrior.snake-serpent:
        name: Snake
        tags: [serpent]
        unlisted: true
        profile: 0 0 0 2 1 1 0 0 0
        grants: [ability.harmless, ability.wanders]
      action.snake-bite:
        name: Bites
        summary: A snake that touches a model gives him an S2 hit, with no armour save.
        stage: moves
        free: true
        open_to: [scenario.lair-of-the-snake, is.snake-serpent]
        do: {hit: 1, strength: 2, armour: false, to: each enemy within 1}

      fact.snake-card: {name: Drew a card, of: warband}
      fact.snake-first: {name: First to the slab}
      fact.snake-quarry: {name: The warband on its card routed, of: warband}
      award.snake-first: {name: First to the slab, fact: snake-first, experience: 2, most: 1}
      award.snake-quarry:
        name: Defeated the chosen enemy
        summary: +1 experience for each Hero and group of the warband that wins by its card.
        to: [won, warband.fact.snake-quarry > 0]
        experience: 1
