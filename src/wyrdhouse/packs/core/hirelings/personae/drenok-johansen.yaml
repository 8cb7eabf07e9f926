rules:
  drenok-johansen:
    title: Drenok Johansen
    summary: A Norse berserker with a great axe.
    credit: Town Cryer 15
    supplement: true
    rulings:
      - >-
        If his first roll as a berserker fails, he rolls for injury as usual. While he fights on, he
        rolls as each of his turns begins, and for each further blow that would injure him.
    add:
      warrior.drenok-johansen:
        name: Drenok Johansen
        summary: A Norse berserker with a great axe.
        grade: 1b
        publication: Town Cryer 15
        rank: dramatis-persona
        max: 1
        cost: 70
        upkeep: 30
        rating: 70
        profile: 4 6 3 4 4 2 4 2 8
        race: human
        aka: ["Drenok Johansen, Wielder of the Great Axe", Drenok]
        employers: warband.human
        kits: [[icefang-axe, sabretooth-hide]]
        grants: [
          ability.drenoks-rage, skill.fearsome, skill.strongman, skill.combat-master, skill.step-aside,
        ]

      item.icefang-axe:
        like: item.double-handed-weapon
        name: Icefang Axe
        summary: A double-handed weapon that parries, with +1 to its injury rolls.
        cost: null
        adds: {injury-roll: 1}
        grants: [ability.parry]

      item.sabretooth-hide:
        name: Sabretooth hide
        aka: [Sabertooth Tiger Hide]
        summary: Saves on 6+ in close combat, and on 5+ against missiles.
        modifiers:
          - {stat: armour-save, add: 1, when: melee}
          - {stat: armour-save, add: 2, when: shooting}

      ability.drenoks-rage:
        name: Undying Berserker
        summary: >-
          With no Wounds left he fights on, on 4+. He then rolls in every turn, or is out of action.
        reacts:
          - event: about-to-be-injured
            when: standing
            do: {roll: D6, needs: 4, passed: [{give: condition.past-pain}, cancel]}
      condition.past-pain:
        name: Fighting on
        summary: As each of his turns begins, he is out of action unless he rolls 4+.
        reacts: [{event: turn-begins, do: {roll: D6, needs: 4, failed: {become: out-of-action}}}]
