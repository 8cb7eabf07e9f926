rules:
  ostermarkers:
    title: Ostermarkers
    summary: Stubborn Mercenaries, whose Captain may bring his farm dog.
    credit: Fanatic Online 19, by Nick Kyme
    supplement: true
    rulings:
      - >-
        No skill table was printed, and the player picks that of another Mercenary city. So there is
        a list for each. The plain one has Reikland's.
      - One transcription denies Speed skills to the Champion of the Marienburg table; we follow the rulebook.
      - The text gives the Captain's wardog no price. It is free, as one transcription says outright.
    add:
      list.ostermarkers:
        name: Ostermarkers
        summary: Mercenaries who re-roll All Alone and Rout tests. They learn skills as Reiklanders do.
        aka: [Ostermark, Ostermark Mercenaries, Ostermarker Mercenaries]
        grade: 1b
        publication: Fanatic Online 19
        tags: [unofficial, mercenary, human, hires-as-mercenaries, ostermarkers, good]
        gold: 500
        min: 3
        max: 15
        warriors: [
          ostermark-captain, reikland-champion, marienburg-youngblood, marienburg-warrior,
          marienburg-marksman, marienburg-swordsman,
        ]
        members_have: [ability.self-reliant]

      list.ostermarkers-middenheim-skills:
        like: list.ostermarkers
        name: Ostermarkers (Middenheim skills)
        summary: Ostermarkers who learn skills as Middenheimers do.
        aka=: []
        grade: 1b
        publication: Fanatic Online 19
        warriors: [
          ostermark-captain, ostermark-champion, middenheim-youngblood, marienburg-warrior,
          marienburg-marksman, marienburg-swordsman,
        ]

      list.ostermarkers-marienburg-skills:
        like: list.ostermarkers
        name: Ostermarkers (Marienburg skills)
        summary: Ostermarkers who learn skills as Marienburgers do.
        aka=: []
        grade: 1b
        publication: Fanatic Online 19
        warriors: [
          ostermark-captain, marienburg-champion, marienburg-youngblood, marienburg-warrior,
          marienburg-marksman, marienburg-swordsman,
        ]

      warrior.ostermark-captain:
        like: warrior.marienburg-captain
        aka: [Captain]
        equipment: [mercenary, ostermark-captain]
        grants: [ability.farm-dog]

      warrior.ostermark-champion:
        like: warrior.marienburg-champion
        skill_lists: [combat, strength, speed]

      equipment.ostermark-captain: {name: Ostermark Captain, items: [wardog]}

      ability.self-reliant:
        name: Self-reliant
        summary: Re-rolls failed All Alone and Rout tests.
        modifiers:
          - {stat: test-reroll, set: 1, when: test.all-alone or test.rout}

      ability.farm-dog:
        name: Farm Dog
        summary: As the warband is raised, he may have one wardog for nothing.
        modifiers:
          - {stat: price, set: 0, when: [starting, item.wardog]}

      limit.farm-dog:
        summary: The Captain starts with one wardog at most.
        of: gear
        when: [starting, has.farm-dog]
        counts: item.wardog
        at_most: 1

      sample.ostermarkers:
        name: The Bechafen Levy
        warriors:
          - {name: Ortwin Haas, type: ostermark-captain, gear: [sword, pistol, light-armour, helmet, wardog]}
          - {name: Gerlach, type: reikland-champion, gear: [sword, hammer]}
          - {name: Dietmar, type: reikland-champion, gear: [double-handed-weapon]}
          - {name: Utz, type: marienburg-youngblood, gear: [spear]}
          - {name: Lenz, type: marienburg-youngblood, gear: [axe]}
          - {name: The Ploughmen, type: marienburg-warrior, count: 4, gear: [hammer]}
          - {name: The Fowlers, type: marienburg-marksman, count: 3, gear: [long-bow, hammer]}

      sample.ostermarkers-middenheim-skills:
        name: The Essen Drovers
        warriors:
          - {name: Wendel Roth, type: ostermark-captain, gear: [sword, pistol, light-armour, helmet, wardog]}
          - {name: Kuno, type: ostermark-champion, gear: [sword, hammer]}
          - {name: Eckart, type: ostermark-champion, gear: [double-handed-weapon]}
          - {name: Jost, type: middenheim-youngblood, gear: [spear]}
          - {name: Veit, type: middenheim-youngblood, gear: [axe]}
          - {name: The Herdsmen, type: marienburg-warrior, count: 4, gear: [hammer]}
          - {name: The Wolfers, type: marienburg-marksman, count: 3, gear: [long-bow, hammer]}

      sample.ostermarkers-marienburg-skills:
        name: The Talabec Ferrymen
        warriors:
          - {name: Anselm Voigt, type: ostermark-captain, gear: [sword, pistol, light-armour, helmet, wardog]}
          - {name: Tilman, type: marienburg-champion, gear: [sword, hammer]}
          - {name: Rupert, type: marienburg-champion, gear: [double-handed-weapon]}
          - {name: Pim, type: marienburg-youngblood, gear: [spear]}
          - {name: Claus, type: marienburg-youngblood, gear: [axe]}
          - {name: The Polemen, type: marienburg-warrior, count: 4, gear: [hammer]}
          - {name: The Lookouts, type: marienburg-marksman, count: 3, gear: [long-bow, hammer]}
