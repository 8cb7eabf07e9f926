rules:
  item-lost:
    title: The Item Lost
    add:
      scenario.item-lost:
        name: The Item Lost
        publication: Town Cryer
        issue: 25
        credit: Mark Havener and others
        summary: A wand lies in the ruins. Nicodemus helps one warband to fetch it, and the rest want it too.
        roles:
          finder: {goes_to: lowest-rating, summary: Nicodemus has hired this warband.}
          rival: {}
        deploy_order: highest-roll
        deploys: within 8 of own edge and over 4 from side edges and over 10 from enemies
        turn_order: clockwise
        alliances: true
        models: {summon: nicodemus, side: finder}
        markers: {place: item-lost-wand, at: the centre}
        sets: {takes-loose-loot: 1}
        exits: {by: any edge, who: carries.item-lost-wand, name: Carries the wand off the table}
        victory: {summary: The wand is carried off the table., when: secured.item-lost-wand > 0}
        awards: [neutral-felled, item-lost-retrieved, item-lost-payment, item-lost-wand]
        rulings:
          - Nicodemus joins the warband with the lowest rating. He does not pick the wand up himself.
          - A warband that routs drops the wand, and the last on the field finds it.
          - The wand's fire strikes the closest enemy in sight.

      marker.item-lost-wand:
        name: The wand
        unique: true
        carried: {by: not is.animal, gives: item.wand-of-phyrros, dropped: [leaves-table, routs]}
      item.wand-of-phyrros:
        name: Wand of Phyrros
        summary: >-
          Once a battle, in place of a shot, a Hero casts the Fires of U'Zhul with no roll: an S4 hit
          within 18". It sells for 100 gc.
        users: hero
        worth: 100
      action.wand-of-phyrros:
        name: Use the Wand of Phyrros
        open_to: [hero, has.wand-of-phyrros]
        target: enemy within 18
        closest: true
        uses: 1
        do: {hit: 1, strength: 4, to: other}

      award.item-lost-retrieved:
        {name: Retrieved the wand, loot: item-lost-wand, secured: true, experience: 1}
      award.item-lost-payment: {name: Nicodemus pays, to: role.finder, loot: item-lost-wand, wyrdstone: 2}
      award.item-lost-wand:
        name: The wand
        to: role.rival
        loot: item-lost-wand
        do: {give: item.wand-of-phyrros, to: warband}
