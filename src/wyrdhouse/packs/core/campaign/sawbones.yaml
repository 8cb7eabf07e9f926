rules:
  sawbones:
    title: The Sawbones
    summary: >-
      In place of looking for a rare item, a Hero may pay a surgeon 20 gc to try to cure one injury,
      even if he went out of action. From Town Cryer 8.
    optional: true
    rulings:
      - A leg that comes off takes the injury with it, and so does a hand.
    add:
      errand.leg-surgery:
        name: The Sawbones
        summary: Cured on 9 or more; on 2-3 he dies.
        who: [hero, not has.captive]
        cost: 20
        treats: [injury.leg-wound, injury.smashed-leg]
        treatment:
          roll: 2D6
          rows:
            2-3: {name: he dies, leaves: died under the knife, dies: true, leaves_gear: true}
            4: {name: the leg comes off, cures: true, gains: [injury.amputated-leg]}
            5-6: {name: no better, misses: 1}
            7-8: {name: no better}
            9-10: {name: cured, cures: true, misses: 1}
            11-12: {name: cured, cures: true}

      errand.hand-surgery:
        like: errand.leg-surgery
        name: The Sawbones
        treats: [injury.hand-injury]
        treatment:
          rows:
            4=: {name: the hand comes off, cures: true, gains: [injury.lost-arm]}

      errand.brain-surgery:
        like: errand.leg-surgery
        name: The Sawbones
        treats: [injury.stupidity, injury.frenzy, injury.nervous-condition]
        treatment=:
          roll: 2D6
          rows:
            2-3: {name: he dies, leaves: died under the knife, dies: true, leaves_gear: true}
            4-5: {name: left witless, first: [{when: not has.stupidity, gains: [ability.stupidity]}]}
            6: {name: left unhinged, gains: [injury.trepanned]}
            7-8: {name: no better, misses: 1}
            9-10: {name: cured, cures: true, misses: 1}
            11-12: {name: cured, cures: true}

      injury.amputated-leg:
        summary: His Movement is halved, rounding up.
        modifiers: [{stat: M, times: 0.5}, {stat: M, add: 0.5, label: rounded up}]

      injury.trepanned:
        summary: -1 Initiative, down to 1. He causes fear.
        modifiers: [{stat: I, add: -1}, {stat: I, at_least: 1}]
        grants: [ability.fear]
