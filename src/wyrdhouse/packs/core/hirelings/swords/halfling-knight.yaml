rules:
  hire-halfling-knight:
    title: Halfling Knight
    summary: A very small knight on a barded hound.
    credit: Fanatic Online 94
    supplement: true
    rulings:
      - >-
        His cavalry spear is a spear. His hound and its barding are one item, which his rating
        includes.
    add:
      warrior.halfling-knight:
        name: Halfling Knight
        summary: A very small knight on a barded hound.
        grade: 2a
        publication: Fanatic Online 94
        tags: [good]
        rank: hired-sword
        max: 1
        cost: 20
        upkeep: 10
        rating: 12
        profile: 4 3 3 2 2 1 4 1 9
        race: halfling
        skill_lists: [combat, speed]
        grants: [ability.slay-large-creature]
        employers: warband.good
        kits: [[spear, sword, heavy-armour, helmet, shield, barded-hound]]

      item.barded-hound:
        name: Barded hound
        summary: >-
          The rider moves 5" and saves at +2. The hound has an attack at WS4 and S4, and dies only
          on a 1.
        tags: [animal, mount]
        slot: animal
        profile: 5 4 0 4 3 1 4 1 5
        grants: [ability.in-the-saddle]
        modifiers:
          - {stat: M, set: 5, when: mounted}
          - {stat: armour-save, add: 1, when: mounted, label: Barding}
          - {stat: animal-lives-on, add: -1, when: item.barded-hound}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 4, when: blow.barded-hound}
          - {stat: hit-strength, set: 4, when: blow.barded-hound}

      ability.slay-large-creature:
        name: Slay Large Creature
        summary: +1 S when he charges a large creature.
        modifiers:
          - {stat: hit-strength, add: 1, when: [melee, charging, enemy.is.large, not blow.mount]}
