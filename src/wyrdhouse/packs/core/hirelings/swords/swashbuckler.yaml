rules:
  hire-swashbuckler:
    title: Swashbuckler
    summary: A dashing duellist, who is at home on the rooftops.
    credit: Fanatic Online 94
    supplement: true
    rulings:
      - His charm works on Sisters of Sigmar, Amazons, and women who are for hire.
      - >-
        Anyone may climb as he charges, so Nimble adds only the run. With Scale Sheer Surfaces, the
        further D3" follow a run in which he climbed, and not a charge.
    add:
      warrior.swashbuckler:
        name: Swashbuckler
        summary: A dashing duellist, who is at home on the rooftops.
        grade: 2a
        publication: Fanatic Online 94
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 16
        profile: 4 4 3 3 3 1 5 1 8
        race: human
        skill_lists: [speed, shooting, combat]
        grants: [ability.swashbuckler-acrobatic, ability.swashbuckler-nimble, ability.charismatic]
        employers: not warband.evil
        kits: [[rapier, dagger, duelling-pistol, light-armour]]

      ability.swashbuckler-acrobatic:
        name: Acrobatic
        summary: Takes no test to keep his footing at an edge.
        modifiers: [{stat: test-passes, set: 1, when: test.edge}]

      ability.swashbuckler-nimble:
        name: Nimble
        summary: May climb as he runs. With Scale Sheer Surfaces he then goes D3" farther.
        reacts:
          - event: runs
            when: [has.scale-sheer-surfaces, action.climbing-run]
            do: {if: climbed, ask: "has he climbed?", then: {move: D3}}
      action.climbing-run:
        like: action.run
        name: Run and climb
        open_to: has.swashbuckler-nimble
        climbs: true
        suggested: false

      ability.charismatic:
        name: Charismatic
        summary: A woman must pass a Ld test to charge him.
        reacts:
          - event: about-to-be-charged
            when: >-
              other.is.woman or ((other.warband.sisters or other.warband.amazon) and (other.hero or
              other.henchman))
            do: {test: leadership, to: other, failed: cancel}
