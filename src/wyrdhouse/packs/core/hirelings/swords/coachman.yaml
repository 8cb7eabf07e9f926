rules:
  hire-coachman:
    title: Coachman
    summary: A driver who keeps a wagon on the road.
    credit: Border Town Burning
    supplement: true
    rulings:
      - His whip is the Mule Skinner's.
      - >-
        His rules need a wagon on the table, and so Border Town's rule for wagons. At a real table
        the players roll for it, as they do for all that a wagon does.
    add:
      warrior.coachman:
        name: Coachman
        summary: A driver who keeps a wagon on the road.
        grade: 1c
        publication: Border Town Burning
        rank: hired-sword
        max: 1
        cost: 20
        upkeep: 10
        rating: 8
        profile: 4 3 3 3 3 1 4 1 7
        race: human
        skill_lists: [speed]
        grants: [ability.wagon-driver, ability.handyman]
        employers: not (warband.skaven or warband.beastman or warband.greenskin)
        kits: [[drovers-whip, sword, light-armour]]

      ability.wagon-driver:
        name: Driver
        summary: A wagon that he drives may re-roll Out of Control, once.
      ability.handyman:
        name: Handyman
        summary: >-
          He may spend a turn to mend or replace a wheel of a standing wagon that he touches, if no
          enemy touches it.
