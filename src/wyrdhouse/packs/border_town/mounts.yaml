rules:
  draft-animals:
    title: Draft animals and mounts
    summary: >-
      Any riding animal that a warband can get may draw its wagon: Nightmares for the Undead, Cold
      Ones for Dark Elves, Giant Wolves for Goblins.
    rulings:
      - Without this rule only horses and mules draw wagons. Dogs do only if the club allows it.
      - >-
        These animals are ridden as the rulebook's horses are: as part of the rider, with no Ride
        skill and no Whoa Boy! table, unless the club plays Blazing Saddles.
      - A wagon's owner may harness an animal that he could not ride.
      - We have no source for the Ice Bear. A club that has one enters it as an item like the horse.
      - A chariot's team counts as one animal.
    settings:
      dogs:
        label: May dogs draw a wagon?
        default: refused
        options: {refused: "No", allowed: "Yes"}
    under:
      dogs = allowed:
        patch:
          item tagged dog: {tags+: [draft]}
    needs: [border-town.wagons]
    enables: [core.riding-animals]
    patch:
      item tagged mount: {tags+: [draft]}
      item.warhorse: {users=: [hero, {any: [is.human, has.wagon]}]}
      item.elven-steed: {users=: [hero, {any: [is.elf, has.wagon]}]}
      item.chaos-steed:
        users=:
          - hero
          - any: [[warband.cult-of-the-possessed, not is.the-possessed], has.chosen-of-chaos, has.wagon]
      item.nightmare:
        users=:
          any: [
            is.vampire, is.necromancer, is.restless-necromancer, is.grave-guard,
            is.nightmare-rider, has.wagon,
          ]
      item.cold-one:
        users=:
          - hero
          - any: [warband.dark-elves, warband.lizardman, warband.norse-explorers, warband.marauders, has.wagon]
      item.giant-wolf: {users=: [hero, {any: [is.goblin, has.wagon]}]}
      item.war-boar: {users=: [hero, {any: [is.orc, has.wagon]}]}
      item.rhinox:
        seekers_have=: []  # The errand below sees to the hunt.
        users=:
          - hero
          - any:
              [is.ogre, warband.marauders, warband.norse-explorers, warband.merchant-caravans, has.wagon]
    modifiers:
      - {stat: stocked, at_most: 0, when: item.rhinox}
    add:
      allowed.rhinox: {items: [rhinox]}
      errand.rhinox-hunt:
        name: Hunt a Rhinox
        summary: >-
          Rare 15, adding his S. If he finds one he tests S, or rolls a serious injury. It costs
          200+D6×10 gc.
        who:
          - hero
          - unhurt
          - any: [is.ogre, warband.marauders, warband.norse-explorers, warband.merchant-caravans]
        does:
          do:
            search: rhinox
            modifier: S
            found: {test: S, id: rhinox, passed: {buy: rhinox}, failed: injure}
