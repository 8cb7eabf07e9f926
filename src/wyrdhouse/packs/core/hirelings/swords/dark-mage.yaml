rules:
  hire-dark-mage:
    title: Dark Mage
    summary: A wizard who hunts Necromancers with dark arts of his own.
    credit: Letters of the Damned 6
    supplement: true
    rulings:
      - His first spell is from his own list. Later ones are from that or from Lesser Magic.
    add:
      warrior.dark-mage:
        name: Dark Mage
        summary: A wizard who hunts Necromancers with dark arts of his own.
        grade: 2a
        publication: Letters of the Damned 6
        tags: [wizard]
        rank: hired-sword
        max: 1
        cost: 35
        upkeep: 15
        rating: 18
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        skill_lists: [academic]
        grants: [
          ability.dark-mages-magic, ability.lesser-magic, ability.despise-despoilers,
          ability.immune-to-all-alone,
        ]
        employers: >-
          (warband.hires-as-mercenaries or warband.good) and not warband.undead and not
          warband.sigmarite
        kits: [[staff]]

      ability.despise-despoilers:
        name: Despise Despoilers
        summary: Hates Necromancers, and all who cast Necromancy or from the Scrolls of Nagash.
        modifiers:
          - stat: hates
            set: 1
            when: >-
              enemy.is.necromancer or enemy.has.necromancy or enemy.has.restless-necromancy or
              enemy.has.apprentice-necromancy or enemy.has.scrolls-of-nagash
