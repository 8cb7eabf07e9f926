rules:
  marks:
    title: Marks for Beastmen
    summary: >-
      For 10 gc a Beastman Shaman takes the Mark of Chaos Undivided, Tchar, Onogal or Shornaal, with
      its rituals. Chaos Undivided lets the warband hire up to three Chaos Marauders.
    rulings:
      - The Marauders never become Heroes, like the Gors of a Marauder warband.
    patch:
      warrior.beastman-shaman: {grants+: [ability.mark-of-chaos]}
      list.beastmen-raiders: {warriors+: [chaos-marauder]}
    modifiers:
      - {stat: mutation-price, add: 10, when: [trait.mark, is.beastman-shaman]}
      - {stat: max-of-type, set: 3, when: [is.chaos-marauder, warband.beastmen-raiders]}
      - {stat: promotable, at_most: 0, when: [is.chaos-marauder, warband.beastmen-raiders]}
      - stat: not-for-hire
        add: 1
        when: [is.chaos-marauder, warband.beastmen-raiders, not friend.has.mark-of-chaos-undivided]
        label: Marauders follow only the Mark of Chaos Undivided

  heretic-marks:
    title: Marks for heretics
    summary: >-
      For 10 gc a Magister takes the Mark of Chaos Undivided, Tchar, Onogal or Shornaal, a Carnival
      Master that of Onogal, and a Dark Elf Sorceress that of Shornaal.
    rulings:
      - The god's rituals take the place of the caster's own lore.
      - Chaos Undivided lets the Possessed hire up to three Chaos Marauders, as it does Beastmen.
      - The Druchii are Dark Elves. No other list's caster takes a Mark, since the text names none.
    patch:
      warrior.magister: {grants+: [ability.mark-of-chaos]}
      list.cult-of-the-possessed: {warriors+: [chaos-marauder]}
      mutation.mark-of-onogal: {buyers=: {any: [has.mark-of-chaos, is.carnival-master]}}
      mutation.mark-of-shornaal: {buyers=: {any: [has.mark-of-chaos, is.dark-elf-sorceress]}}
    modifiers:
      - stat: mutation-price
        add: 10
        when: [trait.mark, {any: [is.magister, is.carnival-master, is.dark-elf-sorceress]}]
      - {stat: max-of-type, set: 3, when: [is.chaos-marauder, warband.cult-of-the-possessed]}
      - {stat: promotable, at_most: 0, when: [is.chaos-marauder, warband.cult-of-the-possessed]}
      - stat: not-for-hire
        add: 1
        when:
          [is.chaos-marauder, warband.cult-of-the-possessed, not friend.has.mark-of-chaos-undivided]
        label: Marauders follow only the Mark of Chaos Undivided

  eye-of-the-gods:
    title: Eye of the Gods
    summary: >-
      For 15 gc the leader of a warband that may take Marks rolls for the Eye of the Gods after each
      battle. If he becomes a Spawn, the warband keeps it as a henchman.
    rulings:
      - The price is paid once. His successors roll too.
      - A Carnival's leader may take only Onogal's Mark, and a Dark Elf only Shornaal's.
      - A player who does not want the Spawn dismisses it.
      - The Cursed Cavalcade counts as the Possessed, so its leader may have the Eye.
    needs: [border-town.marks]
    add:
      mutation.under-the-eye:
        name: Eye of the Gods
        summary: After each battle, 12+ on 2D6 brings a victor a Mark and makes a loser a Spawn.
        tags: [watched]
        cost: 15
        bodily: false
        heading: Marks
        buyers: [born-leader, warband.beastmen-raiders]
      limit.under-the-eye:
        summary: The Eye of the Gods is bought once.
        of: mutations
        counts: trait.under-the-eye
        at_most: 1
      ability.watched-by-the-gods:
        name: Watched by the gods
        summary: Whoever leads the warband rolls for the Eye of the Gods.
        tags: [watched]
      consequence.watched-by-the-gods:
        name: The gods watch the warband
        at: after-battle
        to: [friend.has.under-the-eye, not has.watched-by-the-gods]
        does: {warband_gains: [ability.watched-by-the-gods]}
    patch:
      list.beastmen-raiders: {warriors+: [spawn-of-chaos]}
      consequence.eye-of-the-gods:
        does=:
          each:
            - when: [has.under-the-eye, not has.watched-by-the-gods]
              warband_gains: [ability.watched-by-the-gods]
            - outcome: eye-of-the-gods
    modifiers:
      - stat: not-for-hire
        add: 1
        when: [is.spawn-of-chaos, not warband.marauders]
        label: Only the Eye of the Gods makes a Spawn
    with:
      border-town.heretic-marks:
        patch:
          list tagged possessed: {warriors+: [spawn-of-chaos]}
          list tagged dark-elves: {warriors+: [spawn-of-chaos]}
          mutation.under-the-eye:
            buyers=:
              - born-leader
              - any: [warband.beastmen-raiders, warband.possessed, warband.dark-elves]
