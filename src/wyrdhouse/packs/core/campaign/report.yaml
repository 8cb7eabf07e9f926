rules:
  battle-report:
    title: The battle report
    summary: What a game leaves behind. Players are asked only for what some rule will read.
    add:
      setting.street:
        {name: The streets, summary: The ruined streets of Mordheim., rubble: difficult}
      fact.out-of-action: {name: Out of action, culprit: true, asked_of: [[]], converse: felled}
      fact.fled: {name: Fled the table}
      fact.level-reached: {name: Levels reached on a track, counted: true}
      fact.escaped: {name: Escaped}
      fact.carried: {name: Loot carried at the end, about: marker, counted: true}
      fact.secured: {name: Loot taken off the table, about: marker, counted: true}
      fact.loose:
        name: Loot left lying on the table (the victor's)
        badge: Loose
        of: warband
        about: marker
        counted: true
      fact.controlled: {name: Objectives held at the end, of: warband, about: marker, counted: true}
      fact.standing: {name: Standing at the end}
      fact.failed-fear-test: {name: Fear tests failed, counted: true}
      fact.critical-wound: {name: Critical wounds suffered, counted: true, culprit: true}
      fact.wounded: {name: Wounds lost, counted: true, culprit: true, converse: wounds-dealt}
      fact.felled: {name: Neutral or lent models felled, counted: true, about: warrior}
      fact.wounds-dealt: {name: Wounds dealt to neutral or lent models, counted: true, about: warrior}
      fact.poisoned: {name: Poisoned, counted: true, culprit: true}
      fact.spell-cast: {name: Spells cast, counted: true, about: spell}
      fact.shot: {name: Fired a missile weapon, about: item, possible: slot.missile}
      fact.item-used:
        name: Items used
        about: item
        asked_of: [[about.one-use, not about.garlic], about.ball-and-chain, about.rabbits-foot]
      fact.animal-out-of-action:
        {name: Dogs out of action, about: item, counted: true, asked_of: [about.dog, about.follower]}
    hooks: [py:campaign.after_battle.settle_as_it_happens, py:battle.wounds.report_wounds]
