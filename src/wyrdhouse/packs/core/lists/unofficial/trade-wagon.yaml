rules:
  trade-wagon:
    title: The trade wagon (unofficial)
    summary: >-
      A caravan's stash and wyrdstone are in its wagon, and are lost with it. If the caravan fails a
      Rout test with nobody driving, the winner takes the wagon and all that it holds.
    credit: Border Town Burning, a fan supplement
    rulings:
      - It is always fielded. A simulated battle puts it on the table only under the wagon rules.
      - With several wagons the stores are lost only with the last. One in the stash counts.
      - A caravan with no wagon loses whatever is still in its stash when the next battle begins.
      - A captured wagon goes to the winner's stash. The players enter any ransom as an adjustment.
    add:
      item.trade-wagon:
        name: Trade wagon
        grade: 1c
        publication: Border Town Burning
        summary: >-
          A wagon with two horses, which holds the stash and the wyrdstone. Each five different rare
          items in it give the Merchant +1 to find others.
        tags: [vehicle, storage]
        buyers: warband.merchant-caravans
        users: hero
        slot: vehicle
        cost: 180
        hooks: [py:specials.caravans.reputation]
      ability.reputation:
        summary: +1 to find rare items, for five different ones in the wagon.
        modifiers: [{stat: rare-roll, add: 1, when: leader}]

      fact.wagon-wrecked:
        name: Wagon wrecked
        about: item
        asked_of: [[about.trade-wagon, setting.street]]
      fact.wagon-abandoned:
        name: Wagon left with no driver after a failed Rout test
        asked_of: [[has.trade-wagon, setting.street]]
      consequence.lost-wagon:
        at: after-battle
        to: has.vehicle
        does:
          do:
            if: fact.wagon-wrecked > 0
            then: [{discard: slot.vehicle}, {use: outcome.lost-stores}]
            else:
              code: py:specials.caravans.hand_over
              when: [fact.wagon-abandoned > 0, routed, not routed-voluntarily]
      outcome.lost-stores:
        name: with no wagon to hold them, the caravan's stores are lost
        do:
          when: [warband.merchant-caravans, not friend.has.storage, stash.storage = 0]
          do:
            - {discard: not slot.vehicle, to: stash}
            - {lose: {wyrdstone: wyrdstone}, when: wyrdstone > 0}
      consequence.no-storage:
        at: before-battle
        to: [leader, warband.merchant-caravans]
        does: {do: {use: outcome.lost-stores}}
      consequence.stolen-wagon:
        at: after-battle
        name: Word spreads of the stolen wagon
        to: [won, opponent.friend.has.trade-wagon]
        does:
          do:
            give: condition.shunned-by-traders
            to: warband
            until: battle-ends
            when: >-
              count(opponents who routed and not routed-voluntarily and fact.wagon-abandoned > 0
              and survivors > 0) > 0
      condition.shunned-by-traders:
        name: Shunned by traders
        summary: Took a caravan's wagon, and finds no rare items after that battle.
        modifiers: [{stat: rare-searches, at_most: 0}]
