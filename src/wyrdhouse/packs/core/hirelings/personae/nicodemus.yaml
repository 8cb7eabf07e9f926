rules:
  nicodemus:
    title: Nicodemus
    summary: A giant wizard, who is paid in wyrdstone.
    credit: Mordheim Annual 2002
    supplement: true
    rulings:
      - His staff parries, unless he has the Sword of Rezhebel in his other hand.
    add:
      warrior.nicodemus:
        name: Nicodemus
        summary: A giant wizard, who is paid in wyrdstone.
        grade: 1a
        publication: Mordheim Annual 2002
        rank: dramatis-persona
        max: 1
        cost: 0
        rating: 85
        profile: 4 3 3 4 4 2 3 1 8
        race: human
        aka: ["Nicodemus, the Cursed Pilgrim"]
        paid_with: 1 shard to hire, and 1 after each battle
        employers: [
          not warband.skaven, not warband.undead, not warband.possessed, not warband.witch-hunters,
        ]
        kits: [[staff]]
        grants: [
          ability.cursed-pilgrim, ability.pilgrims-staff, ability.lesser-magic, skill.sorcery,
          skill.fearsome, spell.fires-of-uzhul, spell.flight-of-zimmeran, spell.dread-of-aramar,
          spell.silver-arrows-of-arha, spell.luck-of-shemtek, spell.sword-of-rezhebel,
        ]
        sets: {starting-spells: 0}

      ability.pilgrims-staff:
        name: Enormous Staff
        summary: It parries. While he has the Sword of Rezhebel it gives him another attack instead.
        modifiers:
          - {stat: parry, add: 1, when: [wields.staff, not has.sword-of-rezhebel]}
          - {stat: attacks, add: 1, when: [wields.staff, has.sword-of-rezhebel]}

      ability.cursed-pilgrim:
        name: Cursed Pilgrim
        summary: He takes a shard as his fee and as his upkeep. Left unpaid, he never comes back.
        reacts: [{event: unpaid, do: {give: condition.nicodemus-spurned, to: warband}}]
        modifiers:
          - {stat: not-for-hire, set: 1, when: has.nicodemus-spurned, label: He was once left unpaid}
      condition.nicodemus-spurned: {name: Nicodemus was left unpaid, summary: He never comes back.}

      payment.nicodemus-shard:
        name: Pay with a shard
        to: has.cursed-pilgrim
        no_gold: true
        do: {lose: {wyrdstone: 1}, when: wyrdstone > 0}
