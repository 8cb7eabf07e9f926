rules:
  opulent-goods:
    title: Opulent goods
    summary: Luxuries for a warband that has gold to spare.
    credit: Mordheim Annual 2002
    supplement: true
    rulings:
      - A banner heartens nobody while its bearer is down.
      - The coach is the leader's, and stays off the table.
    add:
      item.banner:
        name: Banner
        summary: Friends within 12" re-roll failed All Alone tests. It takes a hand.
        grade: 1a
        publication: Mordheim Annual 2002
        users: hero
        cost: 10
        rarity: 5
        adds: {hands: -1}
        grants: [aura.banner]
      aura.banner:
        name: Banner
        summary: Friends within 12" re-roll failed All Alone tests.
        gives: condition.under-the-banner
        range: 12
        to: friends
        himself: true
        works: not down
      condition.under-the-banner:
        name: Under the banner
        summary: He re-rolls failed All Alone tests.
        modifiers: [{stat: test-reroll, set: 1, when: test.all-alone}]

      item.hammer-of-witches:
        name: Hammer of Witches
        summary: >-
          A book. Its owner hates the Possessed, Skaven, Beastmen, Chaos, Daemons, Dark Elves, Orcs,
          Goblins and Sisters of Sigmar.
        grade: 1a
        publication: Mordheim Annual 2002
        users: [hero, warband.witch-hunters]
        buyers: warband.witch-hunters
        cost: 100
        rarity: 10
        modifiers:
          - stat: hates
            set: 1
            when:
              any: [
                enemy.warband.chaos, enemy.warband.skaven, enemy.warband.dark-elves,
                enemy.warband.greenskin, enemy.warband.sisters, enemy.is.daemon,
              ]

      item.opulent-coach:
        name: Opulent coach
        summary: The leader finds rare items at +3.
        aka: [coach]
        grade: 1a
        publication: Mordheim Annual 2002
        users: leader
        cost: 250
        rarity: 10
        modifiers: [{stat: rare-roll, add: 3, when: leader, stacking: coach}]

      item.tarot-cards:
        name: Tarot cards
        summary: >-
          Before a battle their keeper may roll 2D6. At his Ld or less, one exploration die may then be
          changed by 1. At 3 or more over it, he misses the battle.
        grade: 1a
        publication: Mordheim Annual 2002
        cost: 50
        rarity: 7
        buyers: not warband.sigmarite
        users: hero
        reacts:
          - event: before-battle
            when: not absent
            do:
              may: read the cards?
              do:
                - {roll: 2D6, as: reading}
                # A count of battles runs down before exploration, so one would be too few.
                - {give: condition.good-omens, until: 2 battles, when: reading <= Ld}
                - {miss: 1, when: reading >= Ld + 3}
      condition.good-omens:
        {name: Good omens, summary: One exploration die may be changed by 1., adds: {exploration-nudges: 1}}

      item.wyrdstone-pendulum:
        name: Wyrdstone pendulum
        summary: If its keeper was not out of action and passes a Ld test, one exploration die may be re-rolled.
        grade: 1a
        publication: Mordheim Annual 2002
        cost: 25
        cost_dice: 3D6
        rarity: 9
        users: hero
        reacts:
          - {event: after-battle, when: unhurt, do: {test: Ld, passed: {give: condition.pendulum-swings, until: 1 battle}}}
      condition.pendulum-swings:
        {name: The pendulum swings, summary: One exploration die may be re-rolled., adds: {exploration-rerolls: 1}}
