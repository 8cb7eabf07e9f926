rules:
  woodland-incantations:
    title: Woodland Incantations
    summary: The songs of a Wood Elf Forest Mage.
    credit: A fan list, published on the web
    supplement: true
    rulings:
      - >-
        The Lyrics have no range or end. They reach every enemy animal and every large creature
        but an Ogre or a Beastman, until the caster's next shooting phase.
      - The Song of the Sun does not name its test, so it is of Toughness.
    add:
      lore.woodland-incantations:
        name: Woodland Incantations
        grade: 2a
        publication: Web
        spells: [
          song-of-thorns, murmuring-of-the-wind, rain-song, lyrics-of-feral-infatuation,
          song-of-the-sun, eagles-cry,
        ]
      ability.woodland-incantations:
        name: Wizard (Woodland Incantations)
        summary: Casts Woodland Incantations.
        tags: [wizard, caster]
        lore: woodland-incantations

      spell.song-of-thorns: {like: spell.gnawdoom, name: Song of Thorns, difficulty: 8}

      spell.murmuring-of-the-wind: {like: spell.flight-of-zimmeran, name: Murmuring of the Wind}

      spell.rain-song:
        name: The Rain Song
        summary: All within 6" but Wood Elves have -1 to hit and -1 I, until the caster's next shooting phase.
        difficulty: 9
        effects: [{gives: {trait: condition.rain-song, until: casters-next-shooting}, worth: 0.2}]
      condition.rain-song:
        name: The Rain Song
        summary: All within 6" but Wood Elves have -1 to hit and -1 I.
        grants: [aura.rain-song]
      aura.rain-song:
        name: The Rain Song
        summary: All within 6" but Wood Elves have -1 to hit and -1 I.
        gives: condition.in-the-downpour
        range: 6
        to: everyone
        affects: not is.wood-elf
      condition.in-the-downpour: {summary: -1 to hit and -1 I., adds: {to-hit: -1, I: -1}}

      spell.lyrics-of-feral-infatuation:
        name: Lyrics of Feral Infatuation
        summary: For a turn, each enemy animal or monster must pass a test on its own Ld to charge or to fight.
        difficulty: 8
        do:
          give: condition.feral-infatuation
          to: each enemy who is.animal or (is.large and not is.ogre and not is.beastman)
          until: givers-next-shooting
          worth: 0.2
      condition.feral-infatuation:
        name: Feral Infatuation
        summary: It must pass a test on its own Ld to charge or to fight.
        reacts:
          - {event: declares-charge, do: {test: leadership, own: true, failed: cancel}}
          - event: round-begins
            when: [not charging, not down]
            do: {test: leadership, own: true, failed: {mark: dazed}}

      spell.song-of-the-sun:
        name: Song of the Sun
        summary: An enemy within 18" has -1 M for a turn, and takes an S4 hit unless he passes a Toughness test.
        difficulty: 6
        target: {range: 18}
        do:
          - {give: condition.song-of-the-sun, until: givers-next-shooting, worth: 0.02}
          - {test: T, failed: {hit: 1, strength: 4}}
      condition.song-of-the-sun: {name: Song of the Sun, summary: -1 M., adds: {M: -1}}

      spell.eagles-cry:
        name: Eagle's Cry
        summary: Wood Elves within 6" have +1 to hit and on the critical table, until the caster's next shooting phase.
        difficulty: 8
        effects:
          - to: {within: 6, whom: friends, himself: true}
            when: is.wood-elf
            gives: {trait: condition.eagles-cry, until: casters-next-shooting}
            worth: 0.1
      condition.eagles-cry:
        name: Eagle's Cry
        summary: +1 to hit, and +1 on the critical table.
        adds: {to-hit: 1, critical-roll: 1}
