rules:
  wagons:
    title: Wagons and coaches
    summary: >-
      A wagon carries six. It moves 10" with one aboard, 8" with up to three and 6" with more, and the
      lash adds D6". Each hit on it strikes an animal, the crew, the chassis or a wheel.
    rulings:
      - A wagon is one Hero's. All his animals that can draw it are in harness, and he does not ride.
      - One in the stash, without a team, or whose owner sits the battle out, stays at camp.
      - It is used only in the streets. It keeps to the ground, stays outdoors and crosses low walls.
      - Any standing friend aboard who is not fighting may drive. With none, the wagon stands still.
      - It steers freely round scenery and enemies, or runs straight at an enemy to run him down.
      - Rough ground does not slow it. No board has impassable ground, and its edge does no harm.
      - Passengers count as having moved when it has, so they cannot use move-or-fire weapons.
      - The crew fight only those who board, or by charging down from it. An enemy cannot drive it.
      - A boarder who has nobody left to fight gets down. Riders and large creatures do not board.
      - Nobody is held in combat by a wagon, and one with nobody aboard is not attacked.
      - Blows are struck with the attacker's main weapon. At a standing wagon, he picks the part.
      - A spell aimed at a wagon strikes the chassis. An area catches the crew, and spares the team.
      - An attack or a collision brings one roll for Out of Control at most, and only to a moving wagon.
      - A wagon has four wheels. One that loses a wheel while standing neither swerves nor overturns.
      - An animal that is cut loose leaves the battle unhurt. Those that are left pull at full speed.
      - Leaping onto a draft animal is not enforced. No simulated warrior does it.
      - At a real table the players move the wagon and roll for it, and report only what was lost.
      - A wagon and its team count for no objective. One that arrives late arrives empty.
      - The Plague Cart stays one model, since its Guardian fights from it. It keeps to open ground.
      - A wrecked wagon is lost. A bought animal that fell dies on 1-2; any other comes with the wagon.
    enables: [core.mules]
    modifiers:
      - {stat: out-of-control-reroll, set: 1, when: has.wagon-driver}
      - {stat: harnessed, set: 1, when: [has.wagon, item.draft]}
      - {stat: uncounted, add: 4, when: [has.wagon, item.draft], label: Draft animals}
      - {stat: rides, at_most: 0, when: has.wagon, label: His animals are in harness}
    patch:
      item.horse: {tags+: [draft], users=: [hero, {any: [is.human, has.wagon]}]}
      item.mule: {tags+: [draft]}
      warrior.plague-cart:
        sets: {base-width: 2, large-target: 1, stays-outdoors: 1, no-ladders: 1}
        modifiers+: [{stat: climb, at_most: 0}, {stat: jump, at_most: 0}, {stat: gap, at_most: 0}]
      item.trade-wagon: {hooks+: [py:wagons.muster.field_wagon]}
      limit.mounts: {when: not has.wagon}
      fact.animal-out-of-action:
        name: Animals out of action
        asked_of+: [[about.draft, has.wagon, setting.street, not has.wagon-at-camp]]
      fact.wagon-wrecked:
        asked_of+: [[about.vehicle, setting.street, not has.wagon-at-camp]]
    add:
      reminder.wagon-driver:
        summary: A wagon that he drives may re-roll Out of Control.
        during: [moves, shots, fight]
        of: has.wagon-driver
        explains: [border-town.wagons]

      item.wagon:
        name: Wagon
        summary: Carries six, and needs a team of two or four. Chassis T8 W4; wheels T6 W1.
        aka: [stage coach, stagecoach, cart]
        tags: [vehicle, storage]
        slot: vehicle
        cost: 100
        rarity: 7
        users: hero
        hooks: [py:wagons.muster.field_wagon]

      limit.one-vehicle:
        summary: One wagon or coach a Hero.
        of: gear
        counts: slot.vehicle
        at_most: 1
      limit.team:
        summary: A wagon stays at camp until its owner has two animals that may draw it.
        of: gear
        when: has.wagon
        counts: item.draft
        at_least: 2
        advice: true
      limit.largest-team:
        summary: A team is four animals at most.
        of: gear
        when: has.wagon
        counts: item.draft
        at_most: 4

      consequence.wagon-at-camp:
        name: The wagon
        at: before-battle
        to: [has.vehicle, not has.trade-wagon, not has.wagon-at-camp]
        does:
          choose:
            - name: Field it
            - {name: Leave it at camp, gains: [condition.wagon-at-camp], battles: 1}
      condition.wagon-at-camp:
        name: Wagon left at camp
        summary: His wagon takes no part in the next battle.

      vehicle.wagon:
        speeds: [10, 8, 8, 6, 6, 6]
        chassis: wagon-chassis
        wheel: wagon-wheel
        included_team: [horse, horse]
        locations:
          roll: D6
          rows: {1-2: animal, 3: crew, 4-5: chassis, 6: wheel}
        wheel_damage:
          roll: D6
          rows: {1-4: damaged, 5+: lost}
        damaged_wheel: 2
        lash: D6
        lash_fails_on: 1
        lash_mishaps:
          roll: D6
          rows: {1-2: steeds-tiring, 3-4: driver-shaken, 5-6: out-of-control}
        out_of_control:
          roll: D6
          rows: {1-3: swerve, 4-5: runaway, 6+: roll-again}
        out_of_control_again:
          roll: D6
          rows: {1: swerve-right, 2: swerve-left, 3-4: dead-stop, 5: yoke-snaps, 6: overturn}
        swerve: 6
        swerves:
          roll: D6
          rows: {1-3: left, 4-6: right}
        runaways:
          roll: D6
          rows: {1-2: left, 3-4: right, 5-6: straight}
        collision: {strength: 7, hits: D3}
        crash: {strength: 4, hits: D3}
        trampling: 4
      warrior.wagon-chassis:
        name: Wagon
        rank: henchman
        cost: 0
        profile: 0 0 0 0 8 4 0 0 0
        grants: [ability.timber]
      warrior.wagon-wheel:
        name: Wheel
        rank: henchman
        cost: 0
        profile: 0 0 0 0 6 1 0 0 0
        grants: [ability.timber]
      warrior.draft-animal:
        name: Draft animal
        rank: henchman
        cost: 0
        profile: 8 1 0 3 3 1 3 0 5
        grants: [ability.animal]
      ability.timber:
        summary: It is not alive, and takes no critical hits.
        tags: [animal]
        grants: [ability.immune-to-poison, ability.immune-to-psychology, ability.auto-ld]
        modifiers:
          - {stat: enemy-critical-faces, at_most: 0}
          - {stat: armour-save, at_most: 0}

      condition.wagon-on-the-table:
        name: Wagon
        summary: Hits on it are rolled for a location.
        sets:
          {base-width: 2, height: 1.3, large-target: 1, stays-outdoors: 1, no-ladders: 1,
           not-counted: 1, never-rallies-warband: 1, cannot-attack: 1, baggage: 1}
        modifiers:
          - {stat: barred, add: 1, when: not action.driving, label: It is a wagon}
          - {stat: climb, at_most: 0}
          - {stat: jump, at_most: 0}
          - {stat: gap, at_most: 0}
          - {stat: slowed, at_most: 1}
          - {stat: interception, at_most: -10}
          # A hit does nothing to the model itself: it is passed on to a part.
          - {stat: enemy-strength, at_most: 0, when: {any: [melee, shooting]}}
          - {stat: ward-save, set: 6, when: {any: [melee, shooting]}}
        hooks:
          - py:wagons.muster.board_starting_crew
          - py:wagons.muster.hitch_late_arrival
          - py:wagons.muster.report_abandoned
          - py:wagons.crew.move_crew_with_wagon
          - py:wagons.crew.release_attackers
          - py:wagons.driving.regain_control
          - py:wagons.driving.come_to_rest
          - py:wagons.driving.keep_bolting
          - py:wagons.attacks.locate_hits
          - py:wagons.wrecks.destroy_on_last_wound
          - py:wagons.wrecks.destroy_when_out_of_action
      condition.in-harness:
        summary: It goes with the wagon, and is hit only through it.
        sets: {not-counted: 1, never-rallies-warband: 1, cannot-attack: 1, baggage: 1}
        grants: [ability.immune-to-psychology, ability.auto-ld]
        modifiers:
          - {stat: barred, add: 1, label: It is in harness}
          - {stat: base-width, at_most: 0.3}
          - {stat: height, at_most: 0.1}
          - {stat: interception, at_most: -10}
        hooks: [py:wagons.wrecks.lose_animal]
      condition.aboard:
        summary: He goes with the wagon, and is hit only through it.
        modifiers:
          - {stat: shielded, add: 1, when: [action.aimed, not engaged], label: Aim at the wagon}
          - {stat: barred, add: 1, when: [runaway, action.shoot], label: The wagon is running away}
          - {stat: base-width, at_most: 0.5}
          - {stat: height, at_most: 0.1}
          - {stat: interception, at_most: -10}
        hooks:
          - py:wagons.crew.see_from_the_wagon
          - py:wagons.crew.leave_wagon
          - py:wagons.crew.risk_of_leaving
          - py:wagons.crew.leave_enemy_wagon
          - py:wagons.crew.check_for_fall
          - py:wagons.crew.remove_casualty

      test.wagon: {on: I, name: Wagon footing, tags: [characteristic]}
      test.wheels: {on: I, name: Dodging, tags: [characteristic]}
      action.drive:
        name: Drive
        tags: [driving]
        stage: moves
        conduct: py:wagons.driving.DRIVE
        open_to: has.wagon-on-the-table
        suggested: true
        bars:
          spent: {when: move-spent, because: It has had its move}
      action.drive-at:
        like: action.drive
        name: Drive toward
        conduct: py:wagons.driving.DRIVE_AT
        suggested: false
      action.run-down:
        like: action.drive-at
        name: Run down
        conduct: py:wagons.driving.RUN_DOWN
        otherwise: The wagon has no straight run at that enemy
      action.stay-aboard:
        name: Stay aboard
        stage: moves
        conduct: py:wagons.crew.STAY
        open_to: [has.aboard, not down, not engaged]
      action.mend-a-wheel:
        like: action.walk
        name: Mend a wheel of
        tags=: []
        conduct: py:wagons.repairs.REPAIR
        open_to: has.handyman
        suggested: false
        otherwise: He is beside no wagon of his own with a broken wheel
      action.board:
        like: action.walk
        name: Board
        tags=: [boarding]
        conduct: py:wagons.crew.BOARD
        open_to:
          - {any: [friend.has.vehicle, opponent.friend.has.vehicle]}
          - [not has.aboard, not is.animal, not is.large, not mounted]
        suggested: false
        otherwise: That wagon is out of his reach

  opulent-coach:
    title: Opulent coach
    summary: >-
      A wagon with two horses, which gives the leader +3 to find rare items whether it is fielded or
      left at camp.
    rulings:
      - It must belong to one of the Heroes. In the stash it impresses nobody.
    needs: [border-town.wagons]
    modifiers:
      - {stat: rare-roll, add: 3, when: [leader, friend.has.opulent-coach], label: Opulent coach}
    replace:
      item.opulent-coach:
        like: item.wagon
        name: Opulent coach
        summary: A wagon with its two horses. The leader finds rare items at +3.
        aka: [coach]
        cost: 250
        rarity: 10

  trade-wagon:
    title: No substitute for the trade wagon
    summary: >-
      An opulent coach cannot replace a caravan's lost trade wagon: it stores nothing, and brings no
      trade. A caravan may own other vehicles beside it.
    rulings:
      - A wagon or stage coach restores the storage, and nothing else.
    needs: [border-town.opulent-coach]
    patch:
      item.opulent-coach: {tags=: [vehicle]}
