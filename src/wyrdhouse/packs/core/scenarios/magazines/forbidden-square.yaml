rules:
  forbidden-square:
    title: Forbidden Square
    add:
      scenario.forbidden-square:
        name: Forbidden Square
        publication: Town Cryer
        issue: 8
        credit: Christian Ellegaard
        summary: Cultists feed wyrdstone to their totem, while raiders carry it out by the only gate.
        tags: [possessed]
        terrain: Buildings and walls close the square on every side, but for the gate.
        kept_clear: within 11 of the centre or within 4 of (24, 24) to (24, 48)
        scenery: {wall: low, number: 5, across: 3, at: within 12 of the centre and over 5 from the centre}
        zones: [square-gate]
        roles:
          cultist:
            suits: warband.possessed
            several: true
            edge: north
            deploys:
              - {who: henchman, at: within 10 of any edge and over 14 from zone.square-gate, each_in: building}
              - over 14 from zone.square-gate
          raider: {edge: south, deploys: in zone.square-gate}
        first: raider
        alliances: true
        markers:
          - {place: square-totem, at: the centre}
          - place: square-stone
            number: D6+2
            at: over 4 from the centre and over 14 from own edge
            scatter: D6
        exits:
          role: raider
          who: carries.square-stone
          by: in zone.square-gate and within 1 of the south edge
          name: Carries the wyrdstone out by the gate
        last_on_field: ends
        victory:
          - summary: Every counter has been carried out or offered.
            when: >-
              battle.secured.square-stone + battle.fact.square-offered > 0 and loose.square-stone = 0 and
              battle.carried.square-stone = battle.secured.square-stone
            result: end
          - summary: The warband has carried out or offered the most counters.
            most: secured.square-stone + fact.square-offered
          - {summary: It has put the most enemies out of action., most: kills}
        awards: [square-stone]
        multiplies: {awards: [winning-leader], times: 2}
        rulings:
          - The winning leader gains 2 experience, as the text says, though its heading says 1.
          - As usual, only Heroes gain experience for enemies, and only for those out of action.
          - Each counter that leaves by the gate is a shard. The text names no reward.
          - Every counter scatters, and the cultists' Heroes start over 14" from the gate.
          - Rout tests are taken. When one warband is left, the counters still say who wins.
          - Each warband scores alone unless it makes an alliance.

      zone.square-gate: {name: The gate, where: "in (19, 43) to (29, 48)"}
      marker.square-totem: {name: The totem}
      marker.square-stone:
        name: Wyrdstone counter
        carried: {passed: true, dropped: downed}
      fact.square-offered: {name: Counters offered at the totem, badge: Offered, of: warband, counted: true}
      action.square-offering:
        name: Offer the wyrdstone
        summary: Every counter that he carries is gone, and counts for his warband.
        open_to: [scenario.forbidden-square, role.cultist, carries.square-stone]
        at: within 1 of marker.square-totem
        do:
          - {note: square-offered, number: carried.square-stone}
          - {repeat: carried.square-stone, do: {destroy: square-stone}}
      award.square-stone:
        name: Wyrdstone carried out
        summary: One shard for each counter that left by the gate.
        loot: square-stone
        secured: true
        wyrdstone: 1
