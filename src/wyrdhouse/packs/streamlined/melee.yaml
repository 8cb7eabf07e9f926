rules:
  dual-wielding:
    title: Two weapons hit less often
    summary: A warrior with two weapons is at -1 to hit with all his attacks.
    rulings:
      - The draft names a penalty and does not give it. It is -1 to hit.
    settings:
      penalty: {label: Change to the roll to hit, default: -1}
    modifiers:
      - stat: to-hit
        add: $penalty
        label: Two weapons
        when: [melee, two-weapons, not wields.balanced-pair]

  dagger:
    title: Weaker daggers
    summary: A dagger is at -1 S, and gives the enemy no better save.
    rulings:
      - >-
        Whatever counts as a dagger follows it, as poisoned daggers do. A katar and a Cavalcade
        misericordia keep their own rules.
    patch:
      item.dagger:
        summary: -1 S.
        adds=: {hit-strength: -1}

  axe:
    title: Axes slay
    summary: An axe's critical wounds put out of action on 4+. It has no save modifier.
    patch:
      item.axe:
        summary: Slay. Its critical wounds put out of action on 4+.
        adds=: {}
      item tagged any-axe:
        modifiers+:
          - {stat: fells-sooner, add: 1, when: critical, label: Slay}

  parry:
    title: Parry is speed
    summary: >-
      There is no parry roll. A weapon that parries gives +1 Initiative for the order of blows, and
      an ithilmar sword +2.
    rulings:
      - A buckler gives +1 too. The bonuses do not add up.
      - >-
        A warrior's own rule that gives him a parry, such as Shieldmaster or Wall of Steel, is still
        rolled.
    patch:
      ability.parry:
        summary: +1 Initiative for the order of blows.
        adds=: {}
        modifiers:
          - {stat: strike-initiative, add: 1, stacking: parry}
      upgrade.ithilmar:
        summary: +1 I for this weapon's attacks. A sword gives +2 for the order of blows instead.
        adds=: {}
        modifiers:
          - {stat: blow-initiative, add: 1, when: not item.any-sword}
          - {stat: strike-initiative, add: 2, stacking: parry, when: wields.any-sword}
      item.sword: {summary: +1 Initiative for the order of blows.}
      item.buckler: {summary: +1 Initiative for the order of blows.}

  skaven-blades:
    title: Skaven blades
    summary: Weeping blades are poisonous, and fighting claws suffer no penalty as two weapons.
    rulings:
      - Poisonous is a re-roll of 1s to wound.
    patch:
      item.weeping-blades:
        summary: A pair of swords, for +1 attack, that re-roll 1s to wound.
        modifiers:
          - {stat: wound-reroll, set: 1, when: not enemy.has.immune-to-poison}
          - {stat: poisonous, set: 1, when: not enemy.has.immune-to-poison}
      item.fighting-claws:
        summary: A pair, for +1 attack with no penalty to hit.
        tags+: [balanced-pair]
        modifiers-: [climbing]

  polearms:
    title: Polearms
    summary: >-
      Spears and halberds strike first in the first round, unless he is mounted or carries a missile
      weapon. A spear allows only a shield beside it. A halberd has Armour Piercing 1.
    rulings:
      - Throwing stars are no missile weapon here.
      - Any other polearm, such as a pike, strikes first on the same terms.
      - A boat hook and a bec de corbin are polearms. A trident is not, and keeps its own rules.
    clashes: [buckner.spear]
    patch:
      item.spear:
        summary: A polearm. +1 S on a mounted charge. The other hand holds only a shield.
        modifiers:
          - {stat: hit-strength, add: 1, when: [mounted, charging]}
      item.halberd:
        summary: A polearm. +1 S and Armour Piercing 1. Takes both hands.
        adds: {armour-piercing: 1}
      item tagged polearm:
        modifiers-:
          - {stat: strike-rank, set: 1, when: first-round}
          - {stat: strike-rank, set: 2, when: first-round}
          - {stat: strike-rank, set: 1, when: charged}
      item tagged throwing-knives: {sets: {carried-freely: 1}}
    modifiers:
      - stat: strike-rank
        set: 1
        when: [wields.polearm, first-round, not mounted, not missile-weapon]
      - {stat: bad-grip, set: 1, when: [wields.any-spear, {any: [two-weapons, wields.buckler]}]}

  lance:
    title: Lances
    summary: >-
      +4 S and Armour Piercing 4 on a mounted charge, with only a shield in the other hand. It
      serves for one combat phase in a battle.
    patch:
      item.lance:
        summary: +4 S and Armour Piercing 4 on a mounted charge. One combat phase a battle.
        sets=: {once-a-battle: 1}
        modifiers:
          - {stat: hit-strength, add: 4, when: [mounted, charging]}
          - {stat: armour-piercing, add: 4, when: [mounted, charging]}
          - {stat: bad-grip, set: 1, when: {any: [two-weapons, wields.buckler]}}

  net:
    title: Nets snare
    summary: >-
      A net is a two-handed close combat weapon. Enemies within 2" cannot recover from a stun,
      unless its wielder is stunned.
    rulings:
      - A skill that throws a net still does. Nobody carries a net beside a spear, even in the pits.
    replace:
      item.net:
        name: Net
        summary: Takes both hands. Enemies within 2" cannot recover from a stun.
        tags: [two-handed]
        slot: melee
        users: hero
        cost: 5
        sets: {recovery-ban: 2}
    modifiers:
      - {stat: may-use, add: 1, when: item.net}

  flail:
    title: Flails sweep
    summary: >-
      A flail hits every model within 1", friend or foe, except those behind him. He carries only
      daggers and body armour besides.
    rulings:
      - Each takes one automatic hit, at his own S, in place of his attacks.
      - Behind him is the half circle away from his target.
      - It has no Strength bonus for a skill to prolong. A censer keeps its own rules.
    patch:
      item.flail:
        summary: Takes both hands. One hit on everyone within 1", except those behind him.
        tags-: [tiring]
        modifiers: []
      item tagged flail:
        sets: {sweeps: 1, sweep-range: 1, hits-automatically: 1}
    add:
      limit.cumbersome-flail:
        summary: With a flail he carries only daggers and body armour.
        of: gear
        when: has.flail
        counts: [{any: [slot.melee, slot.missile, slot.shield]}, not item.any-knife]
        at_most: 1

  great-weapon:
    title: Great weapons
    summary: A double-handed weapon has +1 S and Armour Piercing 2, and does not strike last.
    rulings:
      - A great axe keeps its further point of Armour Piercing.
      - >-
        A draich is a great weapon. Other weapons of two hands, such as a kanabo or a scythe, keep
        their own rules.
      - >-
        The Chapel Guard's broadsword takes one hand, and the Broadsword of Damnation is an artefact.
        Neither is a great weapon, so each still strikes last, unless he is a Strongman.
    patch:
      skill.strongman:
        summary: It has no effect on double-handed weapons, which no longer strike last.
      item.double-handed-weapon:
        summary: +1 S and Armour Piercing 2. Takes both hands.
        adds: {hit-strength: 1, armour-piercing: 2}
        modifiers: []
      item.great-axe:
        summary: +1 S and Armour Piercing 3. Takes both hands. Only for the Chosen of Chaos.
        adds: {armour-piercing: 3}
