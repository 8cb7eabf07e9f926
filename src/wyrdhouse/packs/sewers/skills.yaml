rules:
  control:
    title: Control
    summary: A Hero's sewer skill. The sewers do not lower his Ld.
    needs: [sewers.levels, sewers.dread]
    add:
      skill.control:
        summary: The sewers do not lower his Ld.
        modifiers:
          - stat: Ld
            add: 1
            when: [
              setting.sewers, in-battle, not warband.skaven, not warband.dwarf, not warband.undead,
              not test.startle,
            ]

  agile:
    title: Agile
    summary: A Hero's sewer skill. He runs over planks without a test.
    needs: [sewers.levels, sewers.rotten-wood]
    add:
      skill.agile:
        summary: Runs over planks without a test.
        modifiers:
          - {stat: test-passes, set: 1, when: [test.planks, {any: [action.run, action.charge]}]}

  nightsight:
    title: Nightsight
    summary: A Hero's sewer skill. He sees D6" further.
    needs: [sewers.levels, sewers.sight]
    add:
      skill.nightsight:
        summary: Sees D6" further in the sewers.
        modifiers:
          - {stat: sight-dice, add: 1, when: setting.sewers}

  watchful-eye:
    title: Watchful Eye
    summary: A Hero's sewer skill. He may re-roll his sight once, and the second roll stands.
    needs: [sewers.levels, sewers.sight]
    add:
      skill.watchful-eye:
        name: Watchful Eye
        summary: May re-roll his sight in the sewers.
        sets: {sight-reroll: 1}

  nerves-of-steel:
    title: Nerves of Steel
    summary: A group's sewer skill. It re-rolls a failed test to keep from being startled.
    rulings:
      - No die is re-rolled twice.
    needs: [sewers.levels, sewers.startled]
    add:
      skill.nerves-of-steel:
        name: Nerves of Steel
        summary: Re-rolls the test for being startled.
        modifiers:
          - {stat: test-reroll, set: 1, when: test.startle}

  sure-feet:
    title: Sure Feet
    summary: A group's sewer skill. Its models re-roll a failed test for running over planks.
    needs: [sewers.levels, sewers.rotten-wood]
    add:
      skill.sure-feet:
        name: Sure Feet
        summary: Re-rolls a failed test for running over planks.
        modifiers:
          - {stat: test-reroll, set: 1, when: [test.planks, {any: [action.run, action.charge]}]}
