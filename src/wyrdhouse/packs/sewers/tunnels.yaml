rules:
  tunnels:
    title: Battles in the sewers
    summary: >-
      Any scenario may be fought in the sewers, where the other rules of this pack apply. The
      post-battle sequence is the usual one.
    rulings:
      - Each tunnel and each chamber is a section. Chambers serve as buildings.
      - A warrior on planks is clear of the floor under them.
      - Mounts, carts and wagons stay above ground, and riders go in on foot.
      - So do chariots and the Snotlings' Wheelo. A Gnoblar's pigback goes in.
    modifiers:
      - {stat: rides, at_most: 0, when: setting.sewers, label: Mounts stay above ground}
      - stat: sits-out
        add: 1
        when: [setting.sewers, is.cart]
        label: It stays above ground
    add:
      setting.sewers:
        name: The sewers
        summary: The dark tunnels under the city, where some floors hold a move to a walk.
        boards: py:boards.sewer_table
        hooks:
          - py:footing.ask_about_footing
          - py:footing.ask_again
          - py:wading.wade
          - py:wading.shorten_planned_route
          - py:wading.forbid_slowed_charge
      test.startle: {on: Ld, tags: [leadership]}
      terrain.sewer-floor: {name: Untrodden floor, colour: "#85847e"}
      terrain.planks:
        {on_tiles: false, tags: [sewage], covers: true, colour: "#a37a45", texture: planks}
