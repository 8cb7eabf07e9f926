rules:
  charms-and-hexes:
    title: Charms & Hexes
    summary: The magic of a Witch, which brings luck to friends and ruin to enemies.
    credit: Town Cryer 13
    supplement: true
    rulings:
      - Scry re-rolls D3 dice, and does not change them by 1 as well.
      - The Curse re-rolls his hits, wounds and armour saves.
      - The Age of Stone takes no Wound.
    add:
      lore.charms-and-hexes:
        name: Charms & Hexes
        grade: 1b
        publication: Town Cryer 13
        spells: [scry, witchs-curse, dust-of-the-blind, age-of-stone, warriors-bane, witchs-cure]
      ability.charms-and-hexes:
        name: Wizard (Witch)
        summary: Casts Charms & Hexes.
        tags: [wizard, caster]
        lore: charms-and-hexes

      spell.scry: {like: spell.strigany-scry, name: Scry, difficulty: 6}
      spell.witchs-curse: {like: spell.strigany-curse, name: Curse, difficulty: 6}
      spell.dust-of-the-blind:
        like: spell.strigany-dust-of-the-blind
        name: Dust of the Blind
        summary: >-
          An enemy within 16" wanders at random with half his WS, and cannot shoot, run or charge,
          until the Witch moves or casts again.
        tags: [strigany-dust-of-the-blind]
      spell.age-of-stone: {like: spell.strigany-age-of-stone, name: Age of Stone}
      spell.warriors-bane: {like: spell.strigany-warriors-bane, name: Warrior's Bane}
      spell.witchs-cure:
        name: Cure
        summary: She and each friend within 6" regain a Wound, and those who are down stand up.
        difficulty: 6
        effects:
          - {to: {within: 6, whom: friends, himself: true}, heals: 1}
          - {to: {within: 6, whom: friends}, when: down, stands_up: true}
