rules:
  control:
    title: Control
    summary: A Hero's sewer skill. The sewers do not lower his Ld.
    needs: [sewers.levels]
    add:
      skill.control: {summary: The sewers do not lower his Ld.}

  agile:
    title: Agile
    summary: A Hero's sewer skill. He runs over planks without a test.
    needs: [sewers.levels]
    add:
      skill.agile: {summary: Runs over planks without a test.}

  nightsight:
    title: Nightsight
    summary: A Hero's sewer skill. He sees D6" further.
    needs: [sewers.levels]
    add:
      skill.nightsight: {summary: Sees D6" further in the sewers.}

  watchful-eye:
    title: Watchful Eye
    summary: A Hero's sewer skill. He may re-roll his sight once, and the second roll stands.
    needs: [sewers.levels]
    add:
      skill.watchful-eye: {name: Watchful Eye, summary: May re-roll his sight in the sewers.}

  nerves-of-steel:
    title: Nerves of Steel
    summary: A group's sewer skill. It re-rolls a failed test to keep from being startled.
    rulings:
      - No die is re-rolled twice.
    needs: [sewers.levels]
    add:
      skill.nerves-of-steel: {name: Nerves of Steel, summary: Re-rolls the test for being startled.}

  sure-feet:
    title: Sure Feet
    summary: A group's sewer skill. Its models re-roll a failed test for running over planks.
    needs: [sewers.levels]
    add:
      skill.sure-feet: {name: Sure Feet, summary: Re-rolls a failed test for running over planks.}
