rules:
  hire-bone-goliath:
    title: Bone Goliath
    summary: A giant of bone, which a Liche builds with his own life force.
    credit: Border Town Burning
    supplement: true
    rulings:
      - >-
        It is built after the search for rare items, so it is the next search that the warband
        forgoes.
      - A magic weapon is an artefact, or the attack of one whose attacks are magical.
    add:
      warrior.bone-goliath:
        name: Bone Goliath
        summary: A giant of bone, which a Liche builds with his own life force.
        aka: [Bone Giant]
        grade: 1c
        publication: Border Town Burning
        tags: [evil]
        rank: hired-sword
        max: 1
        cost: 225
        upkeep: 0
        rating: 50
        profile: 5 3 0 5 5 3 2 3 6
        grants: [
          ability.undead, ability.large, ability.no-run, ability.no-experience,
          ability.undead-construct, ability.goliath-assembly,
        ]
        employers: warband.restless-dead

      ability.undead-construct:
        name: Undead Construct
        summary: Ignores an injury on 4+, unless it comes from magic.
        reacts:
          - event: about-to-be-injured
            when: [not spell, not item.artefact, not other.is.daemon, not other.has.magical-attacks]
            do: {roll: D6, needs: 4, passed: cancel}

      ability.goliath-assembly:
        name: Assembly
        summary: >-
          Unless the warband starts with it, it costs the Liche D3 Wounds, short of his last, and
          the warband a search for rare items.
        modifiers:
          - {stat: not-for-hire, set: 1, when: not friend.is.liche, label: Only a Liche can build it}
        reacts:
          - event: hired
            do:
              - {give: condition.newly-assembled, quiet: true}
              - for: friend who is.liche
                do:
                  - {roll: D3, name: Wounds that it costs him}
                  - {give: injury.withered, number: "min(rolled, W - 1)", stacks: true, when: W > 1}
      condition.newly-assembled:
        name: Newly assembled
        summary: After its first battle the warband looks for no rare items.
        reacts:
          - event: before-trading
            when: has.newly-assembled
            do:
              - {take: condition.newly-assembled, quiet: true}
              - {give: condition.spent-on-assembly, to: warband, until: battle-ends}
      condition.spent-on-assembly:
        name: Spent on the Bone Goliath
        summary: Nobody looks for rare items.
        modifiers: [{stat: rare-searches, at_most: 0}]
