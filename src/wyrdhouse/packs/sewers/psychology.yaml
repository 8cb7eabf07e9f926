rules:
  startled:
    title: Startled henchmen
    summary: >-
      Before each of its turns, each group tests its own unmodified Ld. If it fails it does nothing,
      and in close combat only parries. Skaven, Dwarf and Undead warbands are exempt.
    rulings:
      - The test comes after recovery, and is not taken while the whole group is down or fleeing.
      - A startled group fights as usual in the enemy's turn.
      - Hired Swords do not test. Those who are immune to psychology do.
      - A group that passes every Ld test, as Darksouls do, passes this one.
      - >-
        The exemption is the whole warband's, so it covers the Strigany, and the slaves of Chaos
        Dwarfs.
    needs: [sewers.tunnels]
    add:
      condition.startled:
        summary: He does nothing this turn. In close combat he only parries.
        sets: {cannot-attack: 1}
        modifiers:
          - {stat: barred, add: 1, label: He is startled}
          - {stat: reach, at_most: 0}
    patch:
      setting.sewers:
        modifiers+:
          - stat: startles
            set: 1
            when: [henchman, not warband.skaven, not warband.dwarf, not warband.undead]
        hooks+: [py:startle.take_startle_test]

  hero-orders:
    title: A Hero barks orders
    summary: A group with a Hero by it re-rolls one die of a failed startle test.
    rulings:
      - He must be on his feet, not fleeing, and within 6" of any of its models.
    needs: [sewers.startled]
    patch:
      setting.sewers:
        modifiers+:
          - {stat: orders-range, set: 6, when: hero}

  lantern-courage:
    title: Courage by lantern light
    summary: A group with a lantern by it re-rolls the whole of a failed startle test.
    rulings:
      - Only Heroes carry lanterns, so one serves a group with any model within 6" of him.
      - It is in place of the re-roll of one die, and the player picks.
      - A torch or a hooded lantern will do.
    needs: [sewers.startled]
    patch:
      setting.sewers:
        modifiers+:
          - {stat: lantern-range, set: 6, when: has.lamp}

  dread:
    title: Dread
    summary: >-
      In the sewers, warriors are at -1 Ld for all but the startle test. Skaven, Dwarf and Undead
      warbands are exempt.
    rulings:
      - It does not reach the rolls after the battle.
    needs: [sewers.tunnels]
    modifiers:
      - stat: Ld
        add: -1
        when: [
          setting.sewers, in-battle, not warband.skaven, not warband.dwarf, not warband.undead,
          not test.startle,
        ]
        label: Dread
