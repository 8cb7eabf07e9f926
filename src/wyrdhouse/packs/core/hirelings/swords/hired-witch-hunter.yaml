rules:
  hired-witch-hunter-for-hire:
    title: The Witch Hunter
    summary: A lone Templar, who will not serve beside a wizard.
    credit: The Nemesis Crown
    supplement: true
    rulings:
      - He serves beside any priest, but not beside a wizard or a Norse Shaman.
      - He leaves a warband of Witch Hunters after one battle.
      - His reward is due whoever felled the leader.
    add:
      warrior.hired-witch-hunter:
        name: Witch Hunter
        summary: He serves a warband of Sigmarites, other than the Sisters, for one battle only.
        aka: [Hired Witch Hunter]
        tags: [good]
        grade: 1b
        publication: The Nemesis Crown
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 15
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        skill_lists: [combat, speed, shooting, academic, strength]
        grants: [
          ability.burn-the-witch, ability.in-sigmars-name, ability.sigmars-reward,
          ability.own-supplies,
        ]
        kits:
          - [sword, dagger, duelling-pistol, blessed-water, garlic]
          - [sword, dagger, crossbow-pistol, blessed-water, garlic]
        employers:
          - warband.human
          - not warband.chaos
          - not friend.is.wizard
          - not friend.has.norse-runes
        modifiers:
          - {stat: moves-on, set: 1, when: [fought, warband.sigmarite, not warband.sisters]}

      ability.in-sigmars-name:
        name: In Sigmar's Name
        summary: Re-rolls failed fear tests.
        modifiers: [{stat: test-reroll, set: 1, when: test.fear}]
      ability.sigmars-reward:
        name: Sigmar's Reward
        summary: >-
          His upkeep is 5 gc after a battle in which the leader of a Chaos or Undead warband fell.
        modifiers: [{stat: upkeep, at_most: 5, when: fact.unholy-leader-fell > 0}]
        reacts:
          - event: battle-ends
            when: count(enemy who leader and fallen and (warband.chaos or warband.undead)) > 0
            do: {note: unholy-leader-fell}
      fact.unholy-leader-fell:
        name: The leader of a Chaos or Undead warband went out of action
        badge: Sigmar's reward
        asked_of: [[has.sigmars-reward, opponent.warband.chaos or opponent.warband.undead]]
