rules:
  hire-ungor-trapper:
    title: Ungor Trapper
    summary: A Beastman archer who lays traps, and is quick to desert.
    credit: Mordheim Facebook Group
    supplement: true
    rulings:
      - The roll for Just a Twit takes the place of his injury roll.
    add:
      warrior.ungor-trapper:
        name: Ungor Trapper
        summary: A Beastman archer who lays traps, and is quick to desert.
        grade: 2a
        publication: Mordheim Facebook group
        tags: [evil, chaos]
        rank: hired-sword
        max: 1
        cost: 20
        upkeep: 10
        rating: 12
        profile: 5 3 4 3 3 1 3 1 6
        race: ungor
        skill_lists: [speed, shooting, ungor-trapper]
        grants: [
          ability.set-traps, ability.ungor-hunters-eye, ability.excellent-sight,
          ability.just-a-twit,
        ]
        employers: >-
          warband.beastman or warband.possessed or warband.norse-explorers or warband.marauders
        kits: [[bow, dagger, club, rope-and-hook]]

      ability.ungor-hunters-eye:
        name: Hunter's Eye
        summary: +1 to the injury rolls that his shots cause.
        modifiers: [{stat: injury-roll, add: 1, when: shooting}]

      ability.just-a-twit:
        name: Just a Twit
        summary: Out of action, he deserts on 1-3 with 10 gc, unless he is Fearless.
      injury-chart.just-a-twit:
        name: Just a Twit
        rolled_by: [[has.just-a-twit, not has.trapper-fearless]]
        precedence: 2
        chart: {roll: D6, rows: {1-3: trapper-deserts, 4+: unharmed}}
      outcome.trapper-deserts:
        name: he deserts with his upkeep
        do: [{lose: {gold: 10}}, {leave: deserted, mourned: false}]

      skill-list.ungor-trapper: {name: Ungor Trapper, special: true}
      skill.trapper-mutant:
        like: skill.mutant
        name: Mutant
        tags: [mutable, mutant]
        lists: [ungor-trapper]
      consequence.trapper-mutant: {like: consequence.mutant, of: skill.trapper-mutant}
      skill.trapper-fearless: {like: skill.fearless, name: Fearless, lists: [ungor-trapper]}
      skill.trapper-manhater: {like: skill.manhater, name: Manhater, lists: [ungor-trapper]}
