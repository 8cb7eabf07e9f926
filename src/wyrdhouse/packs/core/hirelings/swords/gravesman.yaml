rules:
  hire-gravesman:
    title: Gravesman
    summary: A burier of the dead, who saves what they carried.
    credit: Letters of the Damned 5
    supplement: true
    rulings:
      - His shovel counts as a halberd.
      - His upkeep is paid there and then, if the warband wants what he has found.
    add:
      warrior.gravesman:
        name: Gravesman
        summary: A burier of the dead, who saves what they carried.
        grade: 2a
        publication: Letters of the Damned 5
        rank: hired-sword
        max: 1
        cost: 25
        upkeep: 15
        rating: 15
        profile: 4 3 3 3 3 1 3 1 8
        race: human
        skill_lists: [combat, strength]
        grants: [ability.hes-oer-dere]
        employers: not (warband.undead or warband.carnival-of-chaos)
        kits: [[halberd, pry-bar, dagger]]

      ability.hes-oer-dere:
        name: He's o'er dere
        summary: >-
          When a Hero dies of his injuries, the warband keeps his gear on 4+, if it pays the
          Gravesman's upkeep.
        reacts:
          - event: after-battle
            when: [has.hes-oer-dere, fought]
            do:
              - {take: condition.gravesman-paid, when: has.gravesman-paid, quiet: true}
              - give: condition.gravesmans-eye
                to: each friend who hero and fallen
                until: battle-ends
                quiet: true
      condition.gravesmans-eye:
        name: Under the Gravesman's eye
        summary: If he dies of this battle, the Gravesman finds his gear on 4+.
        reacts:
          - event: dies
            order: 90
            when: friend.has.hes-oer-dere
            do:
              roll: D6
              needs: 4
              passed:
                if: friend.has.gravesman-paid
                then: plunder
                else:
                  may: "pay the Gravesman his upkeep now, for the gear of {he}?"
                  id: pay
                  do:
                    - {spend: {gold: 15}}
                    - plunder
                    - {give: condition.gravesman-paid, to: friend who has.hes-oer-dere, until: battle-ends}
      condition.gravesman-paid:
        name: Paid already
        summary: He has had his upkeep for this battle.
        modifiers: [{stat: upkeep, at_most: 0}]
