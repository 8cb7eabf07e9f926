rules:
  dijin-katal:
    title: Dijin Katal
    summary: A renegade Dark Elf assassin, who stays for one battle.
    credit: Town Cryer 15
    supplement: true
    rulings:
      - One transcription gives him an upkeep of 40 gc. We follow the others, which have none.
      - No rule is printed for his cloak. One transcription makes it an Elven cloak, and so do we.
      - He hates the Elves whom Dark Elves hate. In cover, it is the charger's Initiative that counts.
    add:
      warrior.dijin-katal:
        name: Dijin Katal
        summary: A renegade Dark Elf assassin, who stays for one battle.
        grade: 1b
        publication: Town Cryer 15
        rank: dramatis-persona
        max: 1
        cost: 85
        rating: 70
        profile: 5 7 5 4 3 2 7 2 8
        race: elf
        aka: ["Dijin Katal, the Renegade Assassin"]
        tags: [evil]
        employers: [not warband.amazon, not warband.shadow-warriors, not warband.dark-elves]
        kits: [[sword, sword, repeater-crossbow, elven-cloak]]
        grants: [
          ability.wanderer, ability.dark-elf, ability.kinslayer, ability.shadows-embrace,
          ability.katals-craft, skill.strike-to-injure, skill.quick-shot, skill.dodge,
          skill.lightning-reflexes, skill.trick-shooter,
        ]
        modifiers:
          - stat: not-for-hire
            set: 1
            when: [friend.is.elf, not warband.elf]
            label: He does not serve beside an Elven hireling

      ability.kinslayer:
        name: Kinslayer
        summary: Dark Elves hate him.
        modifiers: [{stat: hated, set: 1, when: enemy.is.elf and (enemy.has.dark-elf or enemy.warband.dark-elves)}]

      ability.katals-craft:
        name: Perfect Killer
        summary: His enemies save at a further -1. Both his swords are coated with Dark Venom, for +1 S.
        adds: {armour-piercing: 1}
        modifiers:
          - {stat: hit-strength, add: 1, when: [item.sword, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [item.sword, not enemy.has.immune-to-poison]}

      ability.shadows-embrace:
        name: Shadow's Embrace
        summary: >-
          In cover, shots at him are at a further -1, and a charge reaches only its Initiative in
          inches.
        modifiers: [{stat: enemy-to-hit, add: -1, when: [shooting, cover]}]
        reacts:
          - event: about-to-be-charged
            do:
              if: concealed and count(other within other.I) = 0
              ask: is he in cover, and farther from the charger than the charger's Initiative?
              then: cancel
