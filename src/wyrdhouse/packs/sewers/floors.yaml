rules:
  floors:
    title: Sewer floors
    summary: >-
      Each section has a floor, set beforehand or rolled on 2D6 when it is first entered: 2-5 deep
      sludge, 6-8 clear, 9-10 dirty water, 11-12 slippery.
    rulings:
      - Once rolled, a floor stays.
      - Where floors are set beforehand, a simulated board gets them by the same roll.
    needs: [sewers.tunnels]
    settings:
      known:
        label: A section's floor is
        default: entered
        options: {entered: Rolled when it is first entered, beforehand: Set before the battle}
    add:
      terrain.deep-sludge:
        {on_tiles: false, tags: [floor, sewage], colour: "#6b7029", texture: blots}
      terrain.clear-floor: {on_tiles: false, tags: [floor], colour: "#c2b48f", texture: flags}
      terrain.dirty-water:
        {on_tiles: false, tags: [floor, sewage], colour: "#2f6f73", texture: ripples}
      terrain.slippery-floor: {on_tiles: false, tags: [floor], colour: "#82a88f", texture: sheen}
      floor-chart.sewers:
        chart:
          roll: 2D6
          rows: {2-5: deep-sludge, 6-8: clear-floor, 9-10: dirty-water, 11-12: slippery-floor}
    patch:
      setting.sewers:
        hooks+:
          - py:floors.roll_starting_floors
          - py:floors.roll_floor_on_arrival
          - py:floors.roll_floors_on_the_way
          - py:floors.offer_floors
    under:
      known = beforehand:
        patch:
          setting.sewers: {hooks+: [py:floors.roll_every_floor]}

  dirty-water:
    title: Dirty water
    summary: >-
      Nobody runs in it. Without heavy armour a warrior may swim up to his M, and cannot then be
      shot.
    rulings:
      - A charge counts as running, so it reaches M here. A run that meets water ends as a walk would.
      - Gromril and ithilmar armour are heavy.
      - A swimmer starts and ends his move in the water, swims until his next turn, and does not shoot.
      - So is Chaos Armour. Aquatic warriors fare no better in this filth than others.
    needs: [sewers.floors]
    add:
      condition.swimming:
        summary: He cannot shoot or be shot.
        modifiers:
          - {stat: barred, add: 1, when: {any: [action.shoot, action.throw-net]}, label: He is swimming}
          - stat: shielded
            add: 1
            when: {any: [action.shoot, action.throw-net]}
            label: His target is swimming
          - {stat: enemy-hit-need, at_least: 7, when: shooting}
      action.swim:
        like: action.walk
        name: Swim
        tags+: [evasive]
        conduct: py:wading.SWIM
        open_to: on.dirty-water
        climbs: false
        suggested: false
        bars:
          heavy-armour: {when: has.any-heavy-armour, because: He cannot swim in heavy armour}
    patch:
      setting.sewers: {hooks+: [py:wading.offer_to_swim]}
      terrain.dirty-water: {summary: No running. Without heavy armour he may swim.}
    modifiers:
      - {stat: wades, set: 1, when: on.dirty-water}
      - {stat: pace, at_most: 1, when: on.dirty-water}
      - {stat: barred, add: 1, when: [on.dirty-water, action.run], label: He is waist-deep in water}

  deep-sludge:
    title: Deep sludge
    summary: >-
      A warrior in it has -1 M and cannot run. Missiles hit him at -1, and he hits at -1 in close
      combat.
    rulings:
      - A charge reaches no farther than a walk. A move that meets sludge ends as a walk in it would.
    needs: [sewers.floors]
    patch:
      terrain.deep-sludge:
        shunned: 3
        summary: -1 M and no running. Missiles hit him at -1, and he hits at -1 in close combat.
    modifiers:
      - {stat: wades, set: 1, when: on.deep-sludge}
      - {stat: M, add: -1, when: on.deep-sludge}
      - {stat: pace, at_most: 1, when: on.deep-sludge}
      - {stat: barred, add: 1, when: [on.deep-sludge, action.run], label: He is in deep sludge}
      - {stat: enemy-to-hit, add: -1, when: [on.deep-sludge, shooting]}
      - {stat: to-hit, add: -1, when: [on.deep-sludge, melee]}

  slippery-floor:
    title: Slippery floor
    summary: A warrior who walks on it is knocked down on a 1, and one who runs on 1-3.
    rulings:
      - A charge is a run, and so is flight.
      - He rolls once a move, and falls half way over the first slippery stretch.
    needs: [sewers.floors]
    patch:
      terrain.slippery-floor: {summary: "Knocked down on a 1 walking, on 1-3 running."}
      setting.sewers:
        modifiers+:
          - {stat: slips-on, set: 1, when: crossing.slippery-floor}
          - stat: slips-on
            set: 3
            when: [crossing.slippery-floor, {any: [action.run, action.charge]}]
        hooks+: [py:slipping.slip, py:slipping.warn_of_slipping, py:slipping.offer_slips]

  getting-up:
    title: Getting up in the filth
    summary: A warrior who is knocked down must pass an Initiative test to stand up.
    rulings:
      - It applies anywhere in the sewers, in close combat or not.
      - Coming round from a stun takes no test.
    needs: [sewers.tunnels]
    modifiers:
      - {stat: tests-to-stand, set: 1, when: setting.sewers}
