rules:
  sight:
    title: Sight in the dark
    summary: >-
      Before the battle each Hero and each group rolls its sight in inches: D6, and another for
      each full 2 I. Nobody shoots or moves farther. Short and long range are unchanged.
    rulings:
      - Charges and aimed spells are limited too, but flight is not.
      - A Hired Sword rolls as a Hero does, and a newcomer rolls as his first turn begins.
    needs: [sewers.tunnels]
    patch:
      setting.sewers:
        modifiers+:
          - {stat: sight-dice, set: 1, label: The dark}
          - {stat: light, at_most: 0, label: The dark}
          - {stat: shines, at_most: 0, when: not action.shoot, label: The dark}
        hooks+:
          - py:dark.roll_sight
          - py:dark.roll_late_sight
          - py:dark.limit_move
    hooks: [py:dark.remind_of_sight]

  dark-sight:
    title: Used to the dark
    summary: >-
      Skaven, Dwarfs, Vampires, Ghouls and the Possessed start their sight roll from 2D6. Skaven
      may re-roll any of the dice once.
    rulings:
      - It is the warriors who count, not their whole warband, its rats or its cultists.
      - >-
        Chaos Dwarfs and Bull Centaurs are Dwarfs. Night Goblins, Elves and the other Undead are not
        named, and start from D6.
    needs: [sewers.sight]
    patch:
      setting.sewers:
        modifiers+:
          - stat: sight-dice
            set: 2
            when: {any: [is.skaven, is.dwarf, is.vampire, is.ghoul, is.the-possessed]}
            label: Used to the dark
          - {stat: sight-reroll-dice, set: 1, when: is.skaven, label: Used to the dark}

  no-dogs:
    title: No dogs
    summary: Dogs will not enter the sewers.
    rulings:
      - That is living dogs. Dire Wolves go in.
      - Those left outside do not count for Rout tests.
      - Hounds of every sort stay out. A stone Temple Dog goes in, and so does a wizard's familiar.
    needs: [sewers.tunnels]
    modifiers:
      - {stat: sits-out, add: 1, when: [setting.sewers, is.dog], label: Dogs stay outside}

  lanterns:
    title: Cheap lanterns
    summary: Before a battle in the sewers, a Hero may buy a lantern for 5 gc.
    rulings:
      - He keeps it afterwards.
    needs: [sewers.tunnels]
    add:
      step.lanterns:
        follows: muster
        when: setting.sewers
        do:
          - {roll: price.lantern, as: each}
          - for: chosen hero who not has.lantern and not absent
            up_to: gold / max(1, each)
            id: lanterns
            name: at {each} gc each
            do: [{spend: {gold: each}}, {give: item.lantern}]
    modifiers:
      - {stat: price, set: 5, when: [setting.sewers, item.lantern], label: For the sewers}

  lantern-glare:
    title: A lantern's glare
    summary: A lantern's bearer may be shot from beyond the shooter's sight, but is hit only on a 6.
    rulings:
      - The 6 is needed within the shooter's sight too.
      - The weapon's range and a clear line still apply, and a shot that needs 7 still misses.
      - A torch glares too, and a hooded lantern does not.
    needs: [sewers.tunnels]
    patch:
      setting.sewers:
        modifiers+:
          - {stat: shines, set: 1, when: has.lantern, label: Lantern}
          - stat: enemy-hit-need
            at_least: 6
            when: [shooting, has.lantern, not point-blank]
            label: A lantern's glare
