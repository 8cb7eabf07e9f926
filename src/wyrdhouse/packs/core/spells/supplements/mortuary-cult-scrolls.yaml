rules:
  mortuary-cult-scrolls:
    title: Mortuary Cult Scrolls
    summary: The scrolls of Liche Priests, which work as spells.
    credit: Town Cryer 18
    supplement: true
    rulings:
      - A Mummy is a Tomb Lord.
      - Daemons and the Undead are not living, so Tomb Dust does nothing to them.
    add:
      lore.mortuary-cult-scrolls:
        name: Mortuary Cult Scrolls
        grade: 1b
        publication: Town Cryer 18
        tags: [necromantic]
        spells: [
          scroll-of-urgency, curse-of-the-mummy, scroll-of-tomb-dust, scroll-of-quaking-horror,
          scroll-of-the-scarab-song, summonation-of-the-vengeful-dead,
        ]

      ability.mortuary-cult-scrolls:
        name: Wizard (Mortuary Cult Scrolls)
        summary: Reads the scrolls of the Mortuary Cult.
        aka: [Wizard]
        tags: [wizard, caster]
        lore: mortuary-cult-scrolls

      spell.scroll-of-urgency:
        name: Menkare's Scroll of Urgency
        summary: A Skeleton within 6" moves again. Contact is a charge.
        difficulty: 6
        target: {range: 6, whom: friends, when: is.skeleton}
        effects: [{gives: {trait: condition.called-on, until: turn}, moves_again: true, worth: 0}]

      spell.curse-of-the-mummy:
        name: Horrebe's Curse of the Mummy
        summary: >-
          An enemy within 18" who is fighting a Mummy has -1 to hit, to wound and to save, until the
          caster's next shooting phase.
        difficulty: 8
        target: {range: 18, when: engaged}
        do:
          for: target
          do:
            if: count(foe who is.mummy) > 0
            then: {give: condition.mummys-curse, until: givers-next-shooting, worth: 0.3}
            else: {say: "No Mummy is touching {he}."}
      condition.mummys-curse:
        name: The Mummy's curse
        summary: -1 to hit, to wound and to his armour save.
        adds: {to-hit: -1, to-wound: -1, armour-save: -1}

      spell.scroll-of-tomb-dust:
        name: Tawosret's Scroll of Tomb Dust
        summary: A living enemy within 12" is knocked down.
        difficulty: 7
        target: {range: 12, when: [not is.undead, not is.daemon]}
        effects: [{lays_low: knocked-down}]

      spell.scroll-of-quaking-horror:
        name: Neferre's Scroll of Quaking Horror
        summary: >-
          An enemy within 12" passes a Ld test, or flees until he rallies. Not the Undead, or one who is
          immune to psychology.
        difficulty: 7
        target: {range: 12, when: not is.undead, spares: [ignores-psychology]}
        effects: [{test: leadership, flees: true}]

      spell.scroll-of-the-scarab-song:
        name: Merneptah's Scroll of the Scarab Song
        summary: >-
          2D6 S1 hits on an enemy within 8", who leaves any fight and cannot be attacked in this turn.
          If he still stands, he counts as having just stood up in his next.
        difficulty: 7
        target: {range: 8}
        do:
          - {hit: 2D6, strength: 1}
          - for: target
            do:
              when: on-table
              do:
                - {disengage: each foe, when: engaged}
                - {give: condition.swarmed-by-scarabs, until: turn-ends, worth: 0}
                - {give: condition.shaking-off-scarabs, until: his-next-turn-ends, when: standing, worth: 0.1}
      condition.swarmed-by-scarabs:
        summary: Nobody may charge him or aim at him in this turn.
        modifiers: [{stat: shielded, add: 1, when: action.aimed, label: Scarabs cover his target}]
      condition.shaking-off-scarabs:
        summary: In his next turn he counts as having just stood up.
        reacts: [{event: turn-begins, when: standing, do: {mark: stood-up}}]

      spell.summonation-of-the-vengeful-dead:
        name: Djedre's Summonation of the Vengeful Dead
        summary: A Skeleton that has just fallen returns within 6".
        difficulty: 5
        target: {range: 6, whom: friends, fallen: true, when: [is.skeleton, just-fallen]}
        effects: [{raises: 6}]
