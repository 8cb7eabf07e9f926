rules:
  pre-battle:
    title: Before the battle
    summary: The lower-rated warband rolls the scenario. Then each sees who is fit to fight.
    rulings:
      - Equal ratings roll off for the right to choose.
      - Each Old Battle Wound is rolled.
      - An addict needs a dose on him or in the stash.
    add:
      sequence.pre-battle: {steps: [scenario, muster]}
      step.scenario: {name: The scenario, tags: [sets-scenario], run: py:campaign.before_battle.scenario}
      step.muster: {name: Who is fit to fight, run: py:campaign.before_battle.muster}
      scenario-chart.streets:
        chart:
          roll: 2D6
          rows:
            2, 12: []
            3: [street-fight]
            4: [hidden-treasure]
            5: [wyrdstone-hunt]
            6: [occupy]
            7: [skirmish]
            8: [breakthrough]
            9: [surprise-attack]
            10: [chance-encounter]
            11: [defend-the-find]
      consequence.old-battle-wound:
        name: Old Battle Wound
        at: before-battle
        of: injury.old-battle-wound
        does: {do: {roll: D6, when: not absent, needs: 2, failed: {miss: 1}}}
      consequence.shade-addiction:
        at: before-battle
        of: injury.shade-addiction
        to: [not has.crimson-shade, not has.captive]
        does:
          do:
            if: stash.crimson-shade > 0
            then: [{take: item.crimson-shade, to: stash}, {give: item.crimson-shade}]
            else: {leave: left for want of Crimson Shade, number: models, when: not absent}
