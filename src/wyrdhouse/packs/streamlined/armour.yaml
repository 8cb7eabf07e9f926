rules:
  armour-piercing:
    title: Armour Piercing
    summary: Armour Piercing N worsens the save by N.
    rulings:
      - Strength no longer worsens a save.
    modifiers:
      - {stat: strength-on-save, set: 0}

  armour:
    title: Heavy armour is slow
    summary: Heavy armour costs 1 Initiative, in place of its Movement penalty.
    rulings:
      - Dwarfs lose the Initiative too. Their ease in armour spared only their Movement.
      - Lamellar armour follows it. Other suits with rules of their own keep them, as gromril does.
    patch:
      item.heavy-armour:
        summary: Saves on 5+. -1 I.
        adds: {I: -1}
        modifiers: []
      list tagged dwarf: {members_have-: [ability.used-to-armour]}
      ability.used-to-armour:
        summary: It spares only Movement, which heavy armour no longer costs.

  shield:
    title: Shields
    summary: >-
      A shield saves on 6+, or 5+ with a hand weapon or lance. With a missile weapon it counts only
      in close combat and against spells. It is never used with pistols.
    rulings:
      - Hand weapons are those under that heading in the draft, so a spear and shield save on 6+.
      - Throwing stars are no missile weapon here.
      - Every sword, knife, axe and hammer is of that sort. Whips, tridents and iron fists are not.
      - A kite shield or a pavise keeps its own save, which does not add to that of a hand weapon.
    patch:
      item.shield:
        summary: +1 to the save, or +2 with a hand weapon or lance. Never with pistols.
        modifiers:
          - stat: armour-save
            add: 1
            stacking: shield
            when: [not has.pistol, {any: [melee, spell, not missile-weapon]}]
      item tagged throwing-knives: {sets: {carried-freely: 1}}
    modifiers:
      - {stat: bad-grip, set: 1, when: [wields.shield, has.pistol]}
      - stat: armour-save
        add: 2
        stacking: shield
        label: Shield and hand weapon
        when:
          - wields.shield
          - any: [melee, spell, not missile-weapon]
          - any: [
              wields.any-knife, wields.any-hammer, wields.cudgel, wields.any-axe, wields.any-sword,
              wields.special-sword, wields.pair, wields.lance,
            ]
