rules:
  waaagh-magic:
    title: Waaagh! Magic
    summary: The magic of Orc Shamans.
    rulings:
      - Clubba lends its Strength and its stunning blow to the weapon in his main hand.
      - Led'z Go does not help one who has just stood up.
    add:
      lore.waaagh-magic:
        name: Waaagh! Magic
        aka: [Waaaagh! Magic]
        grade: 1a
        publication: Mordheim Annual 2002
        spells: [ledz-go, oi-gerroff, zzap, fooled-ya, clubba, fire-of-gork]

      ability.waaagh-magic:
        name: Wizard (Waaagh! Magic)
        summary: Casts Waaagh! Magic.
        aka: [Wizard]
        tags: [wizard, caster]
        lore: waaagh-magic

      spell.ledz-go:
        name: Led'z Go
        summary: Orcs and Goblins within 4" strike first, until the caster falls.
        difficulty: 9
        effects: [{gives: {trait: condition.ledz-go, ends: [caster-down]}, worth: 0.3}]
      condition.ledz-go:
        name: Led'z Go
        summary: Orcs and Goblins within 4" strike first.
        grants: [aura.spurred-on]
      aura.spurred-on:
        summary: Orcs and Goblins within 4" strike first.
        gives: condition.spurred-on
        range: 4
        himself: true
        affects: {any: [is.orc, is.goblin]}
      condition.spurred-on: {summary: He strikes first., sets: {strike-rank: 1}}

      spell.oi-gerroff:
        name: Oi! Gerroff!
        summary: Pushes an unengaged enemy within 8" back D6". A collision is an S3 hit on both.
        difficulty: 7
        target: {range: 8, when: not engaged}
        effects: [{pushed: D6}]

      spell.zzap:
        name: Zzap!
        summary: D3 S4 hits on the closest enemy within 12", with no armour saves.
        difficulty: 9
        target: {range: 12, pick: closest}
        effects: [{hits: D3, strength: 4, armour: false}]

      spell.fooled-ya:
        name: Fooled Ya!
        summary: The caster cannot be charged next turn, and may step 4" out of a combat.
        difficulty: 6
        effects:
          - {gives: {trait: condition.fooled-ya, until: casters-next-turn}, worth: 0.15}
          - {when: engaged, flies: 4}
      condition.fooled-ya:
        name: Fooled Ya!
        summary: He cannot be charged until his next turn.
        modifiers: [{stat: shielded, add: 1, when: action.charge, label: His target has vanished}]

      spell.clubba:
        name: Clubba
        summary: A club with +2 S and +1 attack, until the caster is wounded.
        difficulty: 7
        effects: [{gives: {trait: condition.clubba, ends: [caster-wounded]}, worth: 0.5}]
      condition.clubba:
        name: Clubba
        summary: A huge club gives +2 S and +1 attack.
        adds: {attacks: 1}
        modifiers:
          - {stat: hit-strength, add: 2, when: [melee, not off-hand]}
          - {stat: stuns-sooner, at_least: 1, when: [melee, not off-hand, not enemy.has.hard-head]}

      spell.fire-of-gork:
        name: Fire of Gork
        tags: [fire]
        summary: Two bolts of D3 S3 hits, at the closest one or two enemies within 12".
        difficulty: 8
        target: {range: 12, pick: closest}
        effects:
          - {hits: D3, strength: 3}
          - {to: target-or-next, hits: D3, strength: 3}
