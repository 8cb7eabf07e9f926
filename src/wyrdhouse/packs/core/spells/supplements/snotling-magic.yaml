rules:
  snotling-magic:
    title: Snotling Waaagh! Magic
    summary: The magic of Snotling Shamans.
    credit: Luke Roberts and Dave Seidman-Joria, published on the web
    supplement: true
    rulings:
      - The spells are not numbered, so a D6 picks them in the order printed.
      - The Pebbles of Doom last for D6 of his turns, as if he used one in each.
      - The Pointy Stick of Death is rolled for again in the shooting phase, as other such spells are.
    add:
      lore.snotling-magic:
        name: Snotling Waaagh! Magic
        grade: 2a
        publication: Web
        spells: [
          morks-blessing, we-can-fly, foot-of-gork, pebbles-of-doom, pointy-stick-of-death,
          blessing-of-the-shrimp,
        ]
      ability.snotling-magic:
        name: Wizard (Snotling Waaagh! Magic)
        summary: Casts Snotling Waaagh! Magic.
        tags: [wizard, caster]
        lore: snotling-magic

      spell.morks-blessing:
        name: Mork's Blessing
        summary: Blesses one Hero anywhere. Whoever puts him out of action loses a Wound on 4+, with no save.
        difficulty: 6
        target: {range: 100, whom: friends, himself: true, sight: false, when: hero}
        do: {give: condition.morks-blessing, until: battle-ends, worth: 0.1}
        enchantments: [{trait: condition.morks-blessing, until: battle, ends: [recast]}]
      condition.morks-blessing:
        name: Mork's Blessing
        summary: Whoever puts him out of action loses a Wound on 4+.
        reacts:
          - {event: fallen, do: {roll: D6, needs: 4, passed: {lose: {wounds: 1}, to: other}}}

      spell.we-can-fly:
        name: We Can Fly!
        summary: The caster and the D6 nearest friends within 6" fly 12" at the nearest enemy. Contact is a charge.
        difficulty: 7
        do:
          - repeat: D6
            do:
              give: condition.snotling-airborne
              to: nearest friend within 6 who not has.snotling-airborne
              until: turn-ends
              quiet: true
              worth: 0
          - {for: each friend who has.snotling-airborne, do: {use: outcome.snotling-flight}}
          - use: outcome.snotling-flight
      condition.snotling-airborne: {name: Airborne, summary: The Shaman's spell has swept him up.}
      outcome.snotling-flight:
        name: We Can Fly!
        do:
          when: not engaged
          if: count(enemy within 12) > 0
          then: {charge: nearest enemy, flying: true}
          else: {move: 12, toward: nearest enemy}

      spell.foot-of-gork:
        name: Foot of Gork!
        summary: >-
          A random enemy and all within 3" of him take D3 hits, with saves at -3. Each wounds on 3+,
          or one of the Snotlings on 5+.
        difficulty: 9
        do:
          for: random enemy
          do:
            - {for: each model within 3, do: {use: outcome.snotling-trodden-on}}
            - use: outcome.snotling-trodden-on
      outcome.snotling-trodden-on:
        name: Foot of Gork!
        do:
          - {give: condition.snotling-underfoot, until: turn-ends, quiet: true, worth: 0}
          - {roll: 3, as: need}
          - {roll: 5, as: need, when: warband.snotlings}
          - {repeat: D3, do: {roll: D6, needs: need, when: on-table, passed: {hit: 1}}}
          - {take: condition.snotling-underfoot, quiet: true}
      condition.snotling-underfoot: {name: Under Gork's foot, summary: He saves at -3., adds: {armour-save: -3}}

      spell.pebbles-of-doom:
        name: Pebbles of Doom
        summary: For D6 turns, a Hero within 6" has +1 to hit and +1 S with pebbles or a slingshot.
        difficulty: 6
        target: {range: 6, whom: friends, himself: true, when: hero}
        do: {give: condition.pebbles-of-doom, until: D6 turns, worth: 0.1}
        enchantments: [{trait: condition.pebbles-of-doom, until: battle, ends: [recast]}]
      condition.pebbles-of-doom:
        name: Pebbles of Doom
        summary: +1 to hit and +1 S with pebbles or a slingshot.
        modifiers:
          - {stat: to-hit, add: 1, when: blow.small-pebble or item.slingshot}
          - {stat: hit-strength, add: 1, when: blow.small-pebble or item.slingshot}

      spell.pointy-stick-of-death:
        name: Pointy Stick of Death
        summary: The caster has +2 WS and +1 S, and strikes first. Rolled for again each turn.
        difficulty: 7
        effects: [{gives: {trait: condition.pointy-stick-of-death, ends: [failed-casting]}, worth: 0.2}]
      condition.pointy-stick-of-death:
        name: Pointy Stick of Death
        summary: +2 WS and +1 S, and he strikes first.
        adds: {WS: 2, S: 1}
        sets: {strike-rank: 2}

      spell.blessing-of-the-shrimp:
        name: Blessing of the Shrimp
        summary: >-
          For D3 turns, a Hero within 6" has +1 WS, T and Ld. Friends within 6" may test on his Ld, or
          within 12" if he leads.
        difficulty: 6
        target: {range: 6, whom: friends, himself: true, when: hero}
        do: {give: condition.blessing-of-the-shrimp, until: D3 game turns, worth: 0.2}
        enchantments: [{trait: condition.blessing-of-the-shrimp, until: battle, ends: [recast]}]
      condition.blessing-of-the-shrimp:
        name: Blessing of the Shrimp
        summary: +1 WS, T and Ld. Friends within 6" may test on his Ld, or within 12" if he leads.
        adds: {WS: 1, T: 1, Ld: 1}
        sets: {leadership-range: 6}
        modifiers: [{stat: leadership-range, set: 12, when: leader}]
