rules:
  catching-fire:
    title: Catching fire
    summary: Some weapons set their victim alight, and he burns until the flames are put out.
    credit: Ye Olde Curiosity Shoppe, in the Mordheim Annual 2002
    supplement: true
    rulings:
      - Each standing friend within 1" who is not fighting may try to put the flames out.
      - One who burns may walk or run. He does not charge, shoot, cast or strike.
      - The flames strike once the recovery phase is over, so one whom they knock down stays down.
    add:
      condition.on-fire:
        name: On fire
        summary: >-
          He can do nothing but move. In his recovery phase he, or a friend beside him, puts the fire
          out on 4+. Otherwise he takes an S4 hit.
        sets: {cannot-attack: 1}
        modifiers: [{stat: barred, add: 1, when: not action.move, label: He is on fire}]
        reacts:
          - event: recovers
            do:
              - {use: outcome.beats-the-flames}
              - when: has.on-fire
                repeat: count(friend within 1 who standing and not engaged and not has.on-fire)
                do: {use: outcome.beats-the-flames, when: has.on-fire}
          - {event: turn-begins, id: burning, do: {hit: 1, strength: 4, fire: true}}
      outcome.beats-the-flames:
        name: The flames are beaten
        do: {roll: D6, needs: 4, name: puts out the fire, passed: {take: condition.on-fire}}

      outcome.catch-fire-on-4:
        name: Fire on 4+
        summary: He catches fire on 4+, or on 3+ if he is flammable.
        do:
          when: [on-table, not has.on-fire]
          roll: D6
          name: catches fire
          rows:
            3: {give: condition.on-fire, when: has.flammable, worth: 0.4}
            4+: {give: condition.on-fire, worth: 0.4}
      outcome.catch-fire-on-5:
        name: Fire on 5+
        summary: He catches fire on 5+, or on 3+ if he is flammable.
        do:
          when: [on-table, not has.on-fire]
          roll: D6
          name: catches fire
          rows:
            3-4: {give: condition.on-fire, when: has.flammable, worth: 0.4}
            5+: {give: condition.on-fire, worth: 0.4}

      ability.burns-easily:
        name: Dry as Tinder
        summary: Each wound from fire costs him two.
        modifiers: [{stat: enemy-wounds-each, times: 2, when: fire}]
