rules:
  sigmund-spindle:
    title: Sigmund Spindle
    summary: A frenzied reaper, who will take an arm as his fee.
    credit: The Sylvania supplement
    supplement: true
    rulings:
      - His scythe is the Vampire Hunters', from the same province.
    add:
      warrior.sigmund-spindle:
        name: Sigmund Spindle
        summary: A frenzied reaper, who will take an arm as his fee.
        grade: 2a
        publication: Sylvania
        rank: dramatis-persona
        max: 1
        cost: 70
        upkeep: 35
        rating: 65
        profile: 6 5 2 5 4 2 7 3 7
        aka: ["Sigmund Spindle, the Harvester of Flesh", Sigmund Sprandle]
        tags: [evil]
        employers: warband.evil or warband.chaos
        kits: [[scythe]]
        grants: [
          ability.frenzy, ability.fear, ability.immune-to-poison, ability.unstoppable, skill.sprint,
          skill.scale-sheer-surfaces, skill.dodge, skill.lightning-reflexes, skill.step-aside,
          skill.unstoppable-charge,
        ]

      payment.sigmunds-arm:
        name: Pay with a Hero's arm
        to: is.sigmund-spindle
        pays: [fee]
        do:
          when: count(hero who not has.lost-arm) > 0
          for: chosen hero who not has.lost-arm
          do: [{give: injury.lost-arm}, {discard: excess, stash: true}]
