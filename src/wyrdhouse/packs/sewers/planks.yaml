rules:
  rotten-wood:
    title: Rotten wood
    summary: >-
      Running over planks, or jumping down onto them, takes an Initiative test at -1, where a 6
      fails. A warrior who fails falls through, and leaves a gap that others must jump. Skaven
      always pass.
    rulings:
      - A charge is a run. He tests once a move, and falls half way over the first stretch.
      - A fall through planks is 1" unless they are higher.
      - A gap takes the usual Initiative test to jump, and whoever fails it falls through too.
    needs: [sewers.tunnels]
    add:
      test.planks: {on: I, name: Rotten planks, tags: [characteristic]}
      marker.broken-planks: {tags: [hole]}
    patch:
      terrain.planks: {summary: Running over them takes an Initiative test at -1.}
      setting.sewers:
        modifiers+:
          - {stat: test-bonus, add: -1, when: test.planks, label: Rotten wood}
          - {stat: test-passes, set: 1, when: [test.planks, is.skaven], label: Skaven}
        hooks+: [py:planks.cross_planks, py:planks.warn_of_planks, py:planks.offer_planks]

  fall-in-sewage:
    title: Face down in the sludge
    summary: >-
      A fall into sewage does no damage, but the warrior is stuck there one turn for each inch that
      he fell. In heavy armour he suffocates.
    rulings:
      - Inches round up.
      - In heavy armour he is out of action at the end of his next turn.
      - Sewage is deep sludge, dirty water, and whatever lies under planks on the ground.
      - While stuck he cannot move, flee, shoot or cast, but fights if he is charged.
    needs: [sewers.tunnels]
    add:
      condition.in-the-sewage:
        name: Stuck in the sewage
        summary: He cannot move, shoot or cast.
        modifiers:
          - {stat: barred, add: 1, label: He is stuck in the sewage}
          - {stat: reach, at_most: 0}
          - {stat: ignores-all-alone, set: 1}
      condition.suffocating:
        like: condition.in-the-sewage
        name: Suffocating
        summary: His armour drags him down. He is out of action at the end of his next turn.
        reacts:
          - {event: trait-ends, when: on-table, do: [{say: "{he} suffocates."}, {become: out-of-action}]}
    patch:
      setting.sewers:
        modifiers+:
          - {stat: sinks, set: 1}
        hooks+: [py:sewage.land_in_sewage, py:sewage.offer_falls]
