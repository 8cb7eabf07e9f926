rules:
  off-hand:
    title: The second weapon hits less often
    topic: Close combat
    optional: true
    summary: The extra attack from a second weapon is harder to land. His other attacks are not.
    rulings:
      - For a penalty on all his attacks, tick Two weapons hit less often in the pack Streamlined.
    settings:
      penalty: {label: That attack is at, default: 1, options: {1: -1 to hit, 2: -2 to hit}}
    clashes: [streamlined.dual-wielding]
    warns:
      buckner.two-weapon-style: both weaken the second weapon, and they stack
    under:
      penalty = 1:
        modifiers: [{stat: to-hit, add: -1, when: [melee, off-hand]}]
      penalty = 2:
        modifiers: [{stat: to-hit, add: -2, when: [melee, off-hand]}]

  one-weapon-henchmen:
    title: Henchmen fight with one weapon
    topic: Close combat
    optional: true
    summary: Only Heroes and hirelings gain an attack from a second weapon.
    rulings:
      - A henchman may still carry two, and hold a shield or a buckler beside one.
      - Weapons that come as a pair, such as fighting claws, are still used together.
    modifiers: [{stat: bad-grip, set: 1, when: [henchman, two-weapons, not wields.pair]}]

  skill-gap:
    title: Weapon Skill counts for more
    topic: Close combat
    optional: true
    summary: >-
      He hits on 2+ if his WS is at least 4 higher, and on 3+ if it is higher at all. He needs 4+ if
      it is equal or 1 lower, 5+ if it is 2 or 3 lower, and otherwise a 6.
    patch:
      combat-chart.to-hit:
        summary: Read by the attacker's WS less the defender's.
        chart: {rows=: {-4: 6, -3: 5, -2: 5, -1: 4, 0: 4, 1-3: 3, 4+: 2}}

  six-wounds:
    title: A 6 can wound anything
    topic: Close combat
    optional: true
    summary: However tough the target, a blow or a shot wounds on a 6.
    rulings:
      - An attack that never wounds, such as a throw of the bolas, still does not.
    patch:
      combat-chart.to-wound:
        summary: Read by Toughness less Strength.
        chart: {rows: {4+: 6}}

  skilled-parries:
    title: Weapon Skill counts in a parry
    topic: Close combat
    optional: true
    summary: >-
      Each warrior adds his WS to his die, and the parry must beat the hit. A 4 with WS2 does not
      parry a 3 with WS4.
    clashes: [buckner.parry, streamlined.parry]
    modifiers: [{stat: parry-roll, add: WS - enemy.WS}]

  parry-ties:
    title: A parry wins a tie
    topic: Close combat
    optional: true
    summary: A parry need only equal the die that hit, so even a 6 can be parried.
    settings:
      against:
        label: It holds against
        default: all
        options: {all: Any hit, off-hand: Hits from a second weapon only}
    clashes: [buckner.parry, streamlined.parry]
    under:
      against = all:
        sets: {parry-ties: 1}
      against = off-hand:
        modifiers: [{stat: parry-ties, set: 1, when: enemy.off-hand}]

  rare-criticals:
    title: Critical hits need a separate 6
    topic: Close combat
    optional: true
    summary: >-
      After a blow or a shot wounds, roll another die. The hit is critical on a 6, whatever the roll
      to wound was.
    sets: {critical-die: 1}

  no-criticals:
    title: No critical hits
    topic: Close combat
    optional: true
    summary: A 6 to wound is an ordinary wound, from a blow or from a shot.
    clashes: [common.rare-criticals, core.weapon-criticals, streamlined.axe]
    warns:
      border-town.chaos-artefacts: the Broadsword of Damnation needs a critical hit to raise a Spawn
    modifiers: [{stat: enemy-critical-faces, at_most: 0}]

  simultaneous-blows:
    title: Equal Initiatives strike at once
    topic: Close combat
    optional: true
    summary: Warriors who would roll off to strike first both strike, and both may fall.
    patch:
      strike-order.standard: {ties: [at-once]}

  cut-down:
    title: A free hit on one who flees
    topic: Close combat
    optional: true
    summary: Whoever charges a fleeing model hits him once, with no roll to hit.
    reacts:
      - {event: charges, when: other.fleeing, do: {strike: 1, automatic: true}}
