rules:
  awards:
    title: Experience from a battle
    summary: Survivors learn, the winning leader learns more, and Heroes learn from each foe felled.
    rulings:
      - Those who missed the game gain nothing.
      - Felling a friend earns nothing.
    add:
      award.survived: {name: Survived, general: true, experience: 1}
      award.winning-leader: {name: Winning leader, general: true, to: [leader, won], experience: 1}
      award.enemy-felled:
        name: Enemies out of action
        general: true
        to: hero
        fact: out-of-action
        done_to: []
        experience: 1

  underdogs:
    title: Underdogs
    summary: Facing a better-rated warband gives each survivor up to 5 more experience, win or lose.
    rulings:
      - Ratings are those from before the battle.
      - Against several warbands, the gap is to the best of them.
    add:
      gap.by-51: {points: 51}
      gap.by-76: {points: 76}
      gap.by-101: {points: 101}
      gap.by-151: {points: 151}
      gap.by-301: {points: 301}
      award.underdog-51: {name: Underdog, general: true, to: underdog.by-51, experience: 1}
      award.underdog-76: {like: award.underdog-51, to: underdog.by-76}
      award.underdog-101: {like: award.underdog-51, to: underdog.by-101}
      award.underdog-151: {like: award.underdog-51, to: underdog.by-151}
      award.underdog-301: {like: award.underdog-51, to: underdog.by-301}

  scenarios:
    title: The nine scenarios
    rulings:
      - With three or more warbands, one defends and the rest attack.
      - A counter is picked up, and a building searched, by ending a move there.
      - On a board with no buildings, squares of 6" stand for them.
    reacts:
      - event: keeps-loot
        order: -10
        when: fallen
        do: [{say: "{he} went out of action, and dropped the loot"}, cancel]
    hooks:
      - py:scenarios.markers.set_out_before_deployment
      - py:scenarios.markers.set_out_after_deployment
      - py:scenarios.markers.arrive
      - py:scenarios.markers.end_the_turn
      - py:scenarios.markers.choose_helper
      - py:scenarios.markers.drop_as_he_falls
      - py:scenarios.markers.drop_when_downed
      - py:scenarios.markers.drop_when_charged
      - py:scenarios.markers.drop_when_attacked
      - py:scenarios.markers.drop_when_fleeing
      - py:scenarios.markers.drop_when_routed
      - py:scenarios.markers.report_what_is_controlled
    add:
      fact.in-objective: {name: Inside an objective building at the end, badge: Inside}
      fact.carried-wyrdstone:
        {name: Wyrdstone counters held at the end, badge: Wyrdstone, counted: true}
      fact.starting-wyrdstone:
        name: Shards carried at the start
        badge: Shards
        of: warband
        counted: true
        asked_of: [scenario.chance-encounter]
      fact.broke-through: {name: Broke through}
      fact.first-to-escape: {name: First Hero out of the far end, badge: First out}
      fact.found-chest: {name: Found the chest}

      award.held-the-find:
        name: Heroes inside the find
        summary: One shard of wyrdstone for each Hero inside the building at the end, up to three.
        to: hero
        fact: in-objective
        carried: true
        wyrdstone: 1
        most: 3
      award.wyrdstone-carried:
        name: Wyrdstone carried off
        summary: Each counter held at the end is a shard, and +1 experience for its carrier.
        fact: carried-wyrdstone
        carried: true
        experience: 1
        wyrdstone: 1
      award.broke-through:
        name: Broke through
        summary: +1 experience for each attacker who stands at the far edge.
        fact: broke-through
        experience: 1
      award.first-to-escape:
        name: First to escape
        summary: +1 experience for the first Hero out of the far end.
        to: hero
        fact: first-to-escape
        experience: 1
        most: 1
      award.found-chest:
        name: Found the chest
        summary: +2 experience for a Hero who finds it.
        to: hero
        fact: found-chest
        experience: 2
        most: 1
      award.treasure-chest:
        name: The chest
        summary: >-
          The winner has 3D6 gc, and rolls a D6 for each of: D3 shards of wyrdstone (5+), light
          armour (4+), a sword (3+), and D3 gems worth 10 gc each (5+).
        for_warband: true
        to: won
        outcome: treasure-chest
      award.chance-encounter:
        name: Shards
        summary: >-
          A warband keeps its shards, less one for each of its Heroes out of action. It takes one
          for each enemy Hero whom it put out of action, up to as many as the enemy carried.
        for_warband: true
        carried: true
        outcome: shards-kept-and-taken

      outcome.treasure-chest:
        name: The chest
        does:
          gold: 3D6
          each:
            - {name: wyrdstone, on: 5, wyrdstone: D3}
            - {name: light armour, on: 4, items: {light-armour: 1}}
            - {name: a sword, on: 3, items: {sword: 1}}
            - {name: gems, on: 5, gold: D3x10}
      outcome.shards-kept-and-taken:
        does:
          do:
            - gain: {wyrdstone: "max(0, fact.starting-wyrdstone - hero-losses)"}
            - for: each opponent
              do: {gain: {wyrdstone: "min(other.hero-kills, fact.starting-wyrdstone)"}, to: other}

      zone.find: {name: The find, where: within 6 of the central building}
      zone.inside-the-find: {name: The building, where: in the central building}
      zone.far-edge: {name: The far edge, where: within 2 of the opposite edge}
      outcome.chest-found:
        summary: The searcher has the chest, and nobody searches again.
        tags: [summarised]
        do:
          - say: "{he} finds the chest."
          - note: found-chest
          - {destroy: hiding-place, every: true}
          - {place: chest, carried_by: self}

      marker.wyrdstone:
        name: Wyrdstone
        carried: true
        reported_as: {carried: carried-wyrdstone}
      marker.chest:
        name: The chest
        unique: true
        carried: {by: [not is.animal, not has.large], shared: true, dropped: leaves-table}
      marker.hiding-place:
        name: A likely building
        search:
          by: not is.animal
          do:
            roll: 2D6
            id: search
            name: finds the chest
            needs: 12
            passed: {use: outcome.chest-found}
            failed: {say: "{he} searches in vain."}
          last: {use: outcome.chest-found}
      marker.objective: {name: Objective}
      condition.heavy-load:
        summary: He moves at half speed, unless a friend helps to carry it.
        modifiers: [{stat: reach, times: 0.5, when: [not helped, not has.wheelbarrow]}]
      action.hand-over:
        name: Hand over the loot
        summary: He passes what he carries to a friend within 1", if the scenario allows that.
        stage: moves
        free: true
        open_to: may-hand-over
        target: friend within 1
        sight: false
        do: {hand-over: all}
      condition.reinforcement:
        summary: He is not yet on the table, and arrives as the scenario says.
        sets: {deploys-late: 1}
      condition.just-arrived:
        summary: He cannot charge this turn.
        modifiers: [{stat: barred, add: 1, when: action.charge, label: He has only just arrived}]

      scenario.defend-the-find:
        played: yes
        publication: Mordheim Rulebook
        name: Defend the Find
        summary: The smaller warband holds a building, and loses once it is outnumbered there.
        zones: [find]
        victory:
          id: find
          role: attacker
          summary: More attackers than defenders stand within 6" of the find.
          ask: Have {he} more standing within 6" of the find?
          when: >-
            count(warriors in find who standing) >
            count(enemies in find who standing and role.defender)
          at: turn-ends
          turn_of: defender
        reacts:
          - event: battle-ends
            for: warband
            do:
              tell: "{he}: report who is in the building."
              do: {note: in-objective, to: each warrior in inside-the-find}
        awards: [held-the-find]
        layout: centre
        roles:
          defender: {goes_to: fewest-warriors, deploys: within 6 of the central building}
          attacker: {deploys: within 6 of any edge}
        first: attacker
      scenario.skirmish:
        played: yes
        publication: Mordheim Rulebook
        summary: Two warbands fight until one routs.
      scenario.wyrdstone-hunt:
        played: yes
        publication: Mordheim Rulebook
        name: Wyrdstone Hunt
        summary: D3+1 shards lie in the ruins, and whoever holds one at the end keeps it.
        awards: [wyrdstone-carried]
        rulings:
          - A henchman's experience for a counter goes to his group.
          - A rout does not forfeit the counters carried, and loose counters go to nobody.
          - One who flees the table keeps his wyrdstone.
        deploy_order: highest-roll
        markers: {place: wyrdstone, number: D3+1, at: over 10 from every edge, apart: 6, id: counters}
      scenario.breakthrough:
        played: yes
        publication: Mordheim Rulebook
        summary: The attacker must get two warriors to the defender's edge.
        victory:
          role: attacker
          summary: Two attackers stand within 2" of the defender's edge.
          when: count(warriors in far-edge who standing and not fleeing) >= 2
        reacts:
          - event: battle-ends
            for: warband
            when: role.attacker
            do:
              tell: "{he}: report who broke through."
              do:
                note: broke-through
                to: each warrior in far-edge who standing and not fleeing and stat.baggage = 0
        awards: [broke-through]
        rulings: [A henchman's experience for breaking through goes to his group.]
        roles:
          attacker: {edge: roll-off}
          defender: {goes_to: underdog-chooses, edge: opposite, deploys: over 14 from enemies}
        first: attacker
      scenario.street-fight:
        played: yes
        publication: Mordheim Rulebook
        name: Street Fight
        summary: Each warband must get out by the far end of a single street.
        exits:
          by: opposite edge
          name: Leaves by the far end
          do: {note: first-to-escape, when: hero and battle.fact.first-to-escape = 0}
        victory:
          summary: All who remain of the warband are out of the far end.
          when: escaped > 0 and count(warriors) = 0
        awards: [first-to-escape]
        layout: street
        terrain: The buildings form one street from end to end, with no gaps. It may wind.
        deploys: within 6 of own edge
        edges: ends
      scenario.chance-encounter:
        played: yes
        publication: Mordheim Rulebook
        name: Chance Encounter
        summary: Both carry D3 shards home, and each fallen Hero loses one to the enemy.
        awards: [chance-encounter]
        deploys: in own quarter and over 14 from enemies
        first_bonus: I
        reacts:
          - event: musters
            for: warband
            id: shards
            summary: Before deploying, each warband rolls a D3 for the shards that it carries.
            do:
              - {roll: D3, as: shards, name: shards carried}
              - {note: starting-wyrdstone, number: shards}
              - say: "{he} are carrying wyrdstone home: {shards}."
      scenario.hidden-treasure:
        played: yes
        publication: Mordheim Rulebook
        name: Hidden Treasure
        summary: Search the buildings for a chest, and carry it off.
        awards: [found-chest, treasure-chest]
        rulings: [Gems from the chest are sold at once.]
        markers: {place: hiding-place, buildings: true, at: over 8 from own edge}
        modifiers:
          - {stat: reach, times: 0.5, when: [carries.chest, not helped], label: The chest}
        exits: {by: own edge, who: carries.chest, name: Carries the chest off his own edge}
        victory: {summary: The chest is carried off by the warband's own edge., when: secured.chest > 0}
      scenario.occupy:
        played: yes
        publication: Mordheim Rulebook
        summary: Hold more of the central buildings after eight turns. There are no rout tests.
        turns: 8
        markers: {place: objective, number: D3+2, buildings: true, id: objectives}
        sets: {no-rout-tests: 1}
        victory:
          - id: occupied
            summary: The warband holds the most buildings.
            ask: Who holds the most buildings?
            most: controlled.objective
          - {summary: Nobody holds the most buildings., result: draw}
      scenario.surprise-attack:
        played: yes
        publication: Mordheim Rulebook
        name: Surprise Attack
        summary: The defenders start scattered, and the rest arrive as the fight goes on.
        roles:
          defender: {goes_to: underdog-chooses, deploys: over 8 from any edge and over 8 from models}
          attacker: {deploys: within 8 of a random edge}
        edges: numbered
        rulings:
          - Absent reinforcements count toward the warband's size.
          - At a real table, the players agree on a north edge, which is edge 1 for reinforcements.
        first: attacker
        reserves:
          role: defender
          who: not has.infiltration
          starts_on: 4
          when: turn >= 2
          arrives_on: 4
          at: within 2 of a random edge
