rules:
  hire-estalian-diestro:
    title: Estalian Diestro
    summary: A fencing master with a rapier and a main gauche.
    credit: Letters of the Damned 2
    supplement: true
    rulings:
      - His rapier, as his page prints it, does not improve the enemy's save.
      - To parry with the main gauche is to have a second parry in that round.
    add:
      warrior.estalian-diestro:
        name: Estalian Diestro
        summary: A fencing master with a rapier and a main gauche.
        aka: [Diestro]
        grade: 2a
        publication: Letters of the Damned 2
        rank: hired-sword
        max: 1
        cost: 35
        upkeep: 15
        rating: 18
        profile: 4 4 3 3 3 1 4 1 8
        race: human
        skill_lists: [combat, speed]
        grants: [ability.diestros-guard]
        employers: >-
          not (warband.chaos or warband.skaven or warband.undead or warband.tilean or
          warband.ostlanders)
        kits: [[diestro-rapier, diestro-main-gauche, light-armour]]

      item.diestro-rapier:
        name: Diestro's rapier
        summary: Parries. A hit that fails to wound earns another attack, at -1 to hit.
        tags: [one-handed, bladed, special-sword]
        slot: melee
        sets: {follow-ups: 5}
        grants: [ability.parry]

      item.diestro-main-gauche:
        like: item.dagger
        name: Diestro's main gauche
        summary: In each round it is either a dagger, or a second parry that makes no attack.
        cost: null
      ability.diestros-guard:
        name: Main Gauche
        summary: In each round he may give up the attack of his main gauche for a second parry.
        reacts:
          - event: round-begins
            when: [not down, has.diestro-main-gauche]
            do:
              may: parry with his main gauche, in place of its attack?
              usually: "no"
              do: {give: condition.diestro-on-guard, until: round-ends}
      condition.diestro-on-guard:
        name: On guard
        summary: He has a second parry, and no second weapon.
        adds: {hands: -1, parry-attempts: 1}
