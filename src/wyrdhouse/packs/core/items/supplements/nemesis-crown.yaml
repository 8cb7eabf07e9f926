rules:
  nemesis-crown-gear:
    title: Gear of the Nemesis Crown
    summary: Weapons and traps that several lists share.
    credit: The Nemesis Crown
    supplement: true
    rulings:
      - One transcription prices the mortar at 55+2D6 gc, with cheaper guns; we follow the printed 80+2D6.
      - A boss pole quells animosity only while its bearer is on his feet.
    add:
      item.main-gauche:
        like: item.dagger
        name: Main gauche
        summary: A dagger that parries. The enemy saves at +1.
        grade: 1b
        publication: The Nemesis Crown
        buyers: warband.hochland-bandits
        cost: 7
        rarity: 7
        grants+: [ability.parry]

      item.boss-pole:
        like: item.spear
        name: Boss pole
        summary: A spear. Friends within 6" of its bearer ignore animosity.
        grade: 1b
        publication: The Nemesis Crown
        cost: 20
        buyers: warband.forest-goblins or warband.night-goblins or warband.night-goblins-web
        reacts: [{event: musters, do: {give: aura.boss-pole, quiet: true}}]
      aura.boss-pole:
        name: Boss pole
        summary: Friends within 6" ignore animosity.
        gives: condition.kept-in-line
        range: 6
        to: friends
        himself: true
        works: not down
      condition.kept-in-line:
        name: Kept in line
        summary: He ignores animosity.
        modifiers: [{stat: quarrelsome, at_most: 0}]

      item.trip-wire:
        name: Trip wire
        summary: He may spend a turn on a trap. The next model to pass within 2" takes an S4 hit on 3+.
        grade: 1b
        publication: The Nemesis Crown
        users: hero
        buyers: warband.horned-hunters
        cost: 15
      action.set-trip-wire:
        like: action.set-trap
        name: Set a trip wire
        open_to=: [has.trip-wire, not has.set-traps]

      item.hand-held-mortar:
        name: Hand-held mortar
        summary: >-
          24", S4, save -2, with an S4 hit on all within 1.5" of the target. A miss lands 2D6" away.
          Fires every other turn, and may always misfire. Move or fire.
        aka: [hand mortar]
        grade: 1b
        publication: The Nemesis Crown
        tags: [blackpowder]
        slot: missile
        cost: 80
        cost_dice: 2D6
        rarity: 12
        buyers: warband.maneaters or warband.gunnery-school-of-nuln
        sets: {range: 24, hit-strength: 4, reload-turns: 1, misfires: 1}
        adds: {armour-piercing: 1}
        grants: [ability.move-or-fire]
        reacts:
          - event: hits
            id: blast
            do: {hit: 1, strength: 4, to: each model within 1.5 of other}
          - event: attacks
            id: scatter
            when: [hits = 0, not misfired]
            do:
              tell: The shell lands 2D6" away in a random direction. All within 1.5" take an S4 hit.
              do:
                - {for: other, do: {place: mortar-shell, within: 0, scatter: 2D6}}
                - {hit: 1, strength: 4, to: each model in mortar-blast}
                - {destroy: mortar-shell, every: true}
      marker.mortar-shell: {name: Mortar shell}
      zone.mortar-blast: {name: The blast, where: within 1.5 of marker.mortar-shell}
