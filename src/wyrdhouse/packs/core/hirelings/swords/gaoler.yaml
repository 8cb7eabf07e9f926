rules:
  gaoler-for-hire:
    title: The Gaoler
    summary: A torturer of the Church, who holds an enemy helpless.
    credit: Tuomas Pirinen, in the Mordheim Facebook Group
    supplement: true
    rulings:
      - One transcription rates him 22; we follow the 18 of the others.
      - To resist or escape his grapple is a Strength test at -1. He lets go if he is knocked down.
    add:
      warrior.gaoler:
        name: Gaoler
        grade: 1b
        publication: Mordheim Facebook group
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 18
        profile: 4 3 2 4 4 2 3 1 7
        race: human
        skill_lists: [combat, strength]
        grants: [
          ability.torturers-grapple, ability.gaoler-devout, ability.inured-to-pain,
          ability.gaoler-hatred,
        ]
        kits:
          - [flail]
          - [hammer, hammer]
        employers: warband.sigmarite and not warband.sisters

      ability.torturers-grapple:
        name: Torturer's Grapple
        summary: >-
          In place of his attacks, one that does no harm. If it hits, the enemy tests Strength at -1
          or is helpless until he passes in a later round. Not the large, the Undead or Daemons.
        sets: {has-special-attack: 1}
        modifiers:
          - {stat: attack-limit, set: 1, when: special-attack}
          - {stat: wound-need, at_least: 7, when: [melee, special-attack]}
        reacts:
          - event: hits
            when: [melee, special-attack, not other.is.large, not other.is.undead, not other.is.daemon]
            do: {test: strength, to: other, modifier: -1, failed: {give: condition.grappled, worth: 0.3}}
          - event: round-begins
            when: [not down, count(foe who has.grappled) > 0]
            do:
              - {test: strength, to: foe who has.grappled, modifier: -1, passed: {take: condition.grappled}}
              - {mark: dazed, when: count(foe who has.grappled) > 0, quiet: true}
      condition.grappled:
        name: Grappled
        summary: He can do nothing until he breaks free, or the Gaoler is down.
        sets: {cannot-attack: 1}
        modifiers: [{stat: barred, add: 1, label: A Gaoler holds him}]
        reacts:
          - event: round-ends
            when: count(foe who has.torturers-grapple and not down) = 0
            do: {take: condition.grappled}
          - event: recovers
            when: count(foe who has.torturers-grapple and not down) = 0
            do: {take: condition.grappled}

      ability.gaoler-devout:
        name: Devout
        summary: >-
          Beside a priest of Sigmar he stays though unpaid, but does not fight until he is paid.
      payment.gaolers-patience:
        name: Let him wait in camp for his pay
        to: [has.gaoler-devout, friend.has.prayers-of-sigmar]
        pays: [upkeep]
        do: {give: condition.tithe-unpaid, to: warrior who has.gaoler-devout}
      condition.tithe-unpaid:
        name: Unpaid
        summary: >-
          He stays in camp until he has his upkeep, and leaves if no priest of Sigmar remains.
        sets: {sits-out: 1}
        reacts:
          - event: before-battle
            do:
              - when: gold >= 15
                may: pay him now?
                do: [{spend: {gold: 15}}, {take: condition.tithe-unpaid}]
              - leave: left unpaid
                mourned: false
                when: [has.tithe-unpaid, not friend.has.prayers-of-sigmar]

      ability.inured-to-pain:
        name: Inured to Pain
        summary: Injury rolls against him are at -1, and he ignores a 0.
        adds: {stunned-later: 1, felled-later: 1}
        sets: {ignores-injury-up-to: 1}
      ability.gaoler-hatred:
        name: Hatred of Heretics
        summary: >-
          Hates all in a warband of Skaven, the Possessed, Beastmen or the Undead, or a Carnival of
          Chaos.
        modifiers:
          - stat: hates
            set: 1
            when:
              any: [enemy.warband.skaven, enemy.warband.possessed, enemy.warband.beastman, enemy.warband.undead]
