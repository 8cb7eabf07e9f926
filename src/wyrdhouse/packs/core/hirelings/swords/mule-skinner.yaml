rules:
  mule-skinner-for-hire:
    title: The Mule Skinner
    summary: A drover whose whip can disarm an enemy.
    credit: Town Cryer 14, with a whip by Jo-Herman Haugholt
    supplement: true
    rulings:
      - His Animal Handling serves for whichever animals the warband has.
      - The whip has the steel whip's Whipcrack in place of its reach, as that was corrected.
      - >-
        An enemy keeps hold of his weapon on a 6, which is as likely as a parry of the hit. He does
        not lose it for good.
    add:
      warrior.mule-skinner:
        name: Mule Skinner
        aka: [Muleskinner]
        grade: 1b
        publication: Town Cryer 14
        rank: hired-sword
        max: 1
        cost: 35
        upkeep: 15
        rating: 20
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        skill_lists: [combat, strength, mule-skinners]
        grants: [ability.skinner-animal-handler]
        kits: [[drovers-whip, dagger]]
        employers: [not warband.possessed, not warband.skaven, not warband.undead]

      item.drovers-whip:
        like: item.steel-whip
        name: Drover's whip
        grade: 1b
        publication: Town Cryer 14
        summary: >-
          -1 S, save +1, and cannot be parried. +1 attack when he charges, or one that strikes first
          when he is charged. He may strike to disarm in place of wounding.
        cost: 15
        buyers=: []
        adds: {hit-strength: -1, armour-piercing: -1}
        grants: [ability.whip-disarm]
      ability.whip-disarm:
        name: Disarm
        summary: >-
          In place of wounding, a hit makes the enemy drop his weapon for this combat, unless he
          rolls a 6.
        sets: {has-special-attack: 1}
        modifiers: [{stat: wound-need, at_least: 7, when: [melee, special-attack]}]
        reacts:
          - event: hits
            when: [melee, special-attack, not other.unarmed, not other.dropped-weapon]
            do:
              repeat: hits
              do:
                when: not other.dropped-weapon
                roll: D6
                id: grip
                name: "{other} keeps his weapon"
                needs: 6
                failed: {mark: dropped-weapon, to: other}

      ability.skinner-animal-handler:
        name: Animal Handler
        summary: Animals within 6" may test on his Ld.
        modifiers: [{stat: leadership-range, set: 6, when: enemy.is.animal}]

      skill-list.mule-skinners: {name: Mule Skinner, special: true}
      skill.skinner-haggle:
        name: Haggle (Mule Skinner)
        summary: He has that Academic skill.
        lists: [mule-skinners]
        grants: [skill.haggle]
      skill.skinner-streetwise:
        name: Streetwise (Mule Skinner)
        summary: He may seek one rare item after a battle, at +2.
        lists: [mule-skinners]
        grants: [skill.streetwise]
        modifiers: [{stat: rare-searches, set: 1, when: unhurt}]
      skill.drovers-whip-master:
        name: Whip Master
        summary: He re-rolls misses with a whip.
        lists: [mule-skinners]
        modifiers: [{stat: hit-reroll, set: 6, when: item.whip}]
