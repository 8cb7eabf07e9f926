rules:
  hire-knight-of-the-white-wolf:
    title: Knight of the White Wolf
    summary: A templar of Ulric, whose courage steadies those about him.
    credit: Mordheim Facebook Group
    supplement: true
    rulings:
      - He has Ride Warhorse, and may learn cavalry skills, if Blazing Saddles is played.
      - A Warrior Priest is anyone who uses the Prayers of Sigmar.
    with:
      core.blazing-saddles:
        patch:
          warrior.knight-of-the-white-wolf: {grants+: [skill.ride-warhorse], skill_lists+: [cavalry]}
    add:
      warrior.knight-of-the-white-wolf:
        name: Knight of the White Wolf
        summary: A templar of Ulric, whose courage steadies those about him.
        aka: [White Wolf]
        grade: 2a
        publication: Mordheim Facebook group
        tags: [good]
        rank: hired-sword
        max: 1
        cost: 55
        upkeep: 20
        rating: 18
        profile: 4 4 3 4 4 1 4 1 9
        race: human
        skill_lists: [combat, strength]
        grants: [
          skill.unstoppable-charge, ability.pride-of-ar-ulric, ability.white-wolf-cavalryman,
          ability.sworn-to-ulric,
        ]
        employers: warband.hires-as-mercenaries and warband.human and not warband.sigmarite
        kits: [[horsemans-hammer, heavy-armour, wolfcloak]]

      ability.pride-of-ar-ulric:
        name: Pride of Ar-Ulric
        summary: Friends within 6" may test on his Ld, but not for a Rout test.
        modifiers: [{stat: leadership-range, at_least: 6}]

      ability.white-wolf-cavalryman:
        name: Cavalryman
        summary: He may be given a warhorse of the warband's, which adds 5 to his rating.
        modifiers:
          - {stat: beyond-kit, set: 1, when: item.warhorse}
          - {stat: rating, add: 5, when: has.warhorse}

      ability.sworn-to-ulric:
        name: Among Wolves
        summary: >-
          Middenheimers pay half his upkeep. He neither joins nor stays beside a Warrior Priest.
        modifiers:
          - {stat: upkeep, times: 0.5, when: warband.middenheim}
          - stat: not-for-hire
            set: 1
            when: friend.has.prayers-of-sigmar
            label: He will not serve beside a Warrior Priest
        reacts:
          - event: before-battle
            when: [has.sworn-to-ulric, friend.has.prayers-of-sigmar]
            do: {leave: would not serve beside a Warrior Priest, mourned: false}
