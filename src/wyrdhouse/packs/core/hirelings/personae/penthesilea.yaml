rules:
  penthesilea:
    title: Penthesilea
    summary: An Amazon champion, who comes for one battle to sisters who are outmatched.
    credit: Town Cryer 15
    supplement: true
    rulings:
      - The Mark of the Serpent is in her profile. Weapon Master does nothing, as her gear is fixed.
      - All count as men but Amazons, Sisters of Sigmar, and the women who are for hire.
    add:
      warrior.penthesilea:
        name: Penthesilea
        summary: An Amazon champion, who comes for one battle to sisters who are outmatched.
        grade: 1b
        publication: Town Cryer 15
        rank: dramatis-persona
        max: 1
        cost: 0
        rating: 70
        profile: 5 5 4 4 4 2 5 2 8
        race: human
        aka: ["Penthesilea, Mark of the Serpent"]
        tags: [woman, amazon]
        employers: warband.amazon
        kits: [[starsword, starblade, amulet-of-the-moon, enchanted-skins]]
        grants: [
          ability.penthesileas-aid, ability.man-hater, ability.amazon-isolationists,
          skill.mesmerising-dance, skill.savage-fury, skill.elixir-of-life, skill.amazon-concealment,
        ]

      ability.penthesileas-aid:
        name: Champion of the Outmatched
        summary: >-
          She comes for one battle: on 6 against a lead of 50 in rating, and on 3+ from 200.
        sets: {moves-on: 1}
        reacts:
          - event: before-battle
            do:
              roll: D6
              needs: max(3, 7 - down((rating-gap + own-rating) / 50))
              failed: {leave: did not come, mourned: false}

      ability.man-hater:
        name: Man-Hater
        summary: She hates human men.
        modifiers:
          - stat: hates
            set: 1
            when: >-
              enemy.is.human and not enemy.is.woman and
              not ((enemy.warband.amazon or enemy.warband.sisters) and (enemy.hero or enemy.henchman))
