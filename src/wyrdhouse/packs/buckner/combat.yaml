rules:
  two-weapon-style:
    title: Two Weapon Style
    summary: >-
      An off-hand weapon gives its extra attack and none of its benefits, unless he has the new
      Combat skill. Its criticals still use its own table.
    rulings:
      - The drawbacks of an off-hand weapon, such as a dagger's, stay.
      - A pistol keeps its own profile, and weapons bought as a pair keep their rules.
      - Carrying limits stay as they are.
    clashes: [streamlined.dual-wielding]
    add:
      skill.two-weapon-style:
        name: Two Weapon Style
        summary: His off-hand weapon keeps its special rules.
        lists: [combat]
    modifiers:
      - {stat: plain-off-hand, set: 1, when: not has.two-weapon-style}

  parry:
    title: Parry any hit
    summary: >-
      The parry die is compared with every hit. It cancels any one that it beats, or that it ties
      if his WS is higher, so a 6 can be parried.
    clashes: [streamlined.parry]
    modifiers:
      - {stat: parry-any, set: 1}
      - {stat: parry-ties-by-skill, set: 1}

  frenzy:
    title: Milder frenzy
    summary: Frenzy gives +1 Attack, rather than double.
    patch:
      ability.frenzy:
        summary: +1 Attack, and must charge, until he is knocked down or stunned.
      everyone.core.frenzied-attacks:
        modifiers:
          - {stat: attacks, add: 1, when: frenzied, label: Frenzy}

  hand-weapon:
    title: Hand weapon and shield
    summary: >-
      A short sword, axe, hammer or mace with a shield gives a further 6+ save in close combat,
      after armour, which nothing modifies.
    rulings:
      - It is rolled as Step Aside is, for each wound after doubling, and never beside it.
      - Every sort of axe and hammer has it, a Dwarf axe and a Sigmarite warhammer too.
      - >-
        A cleaver is an axe, and a stone axe a club. A Bretonnian shortsword parries, and so is a
        sword.
    clashes: [streamlined.shield, streamlined.axe]
    warns:
      border-town.combat-defence: both make shields stronger, and they stack
    modifiers:
      - stat: ward-save
        set: 1
        label: Hand weapon and shield
        when:
          - melee
          - wields.shield
          - any: [wields.short-sword, wields.any-axe, [wields.any-hammer, not wields.any-club]]

  staff-and-club:
    title: Staffs and clubs
    summary: Only hammers and maces concuss. A staff takes both hands and parries. A club has no rule.
    rulings:
      - >-
        A stone axe, a pry bar and a torch are clubs. An Ogre club, a kanabo, a quarter staff and a
        wizard's staff keep their own rules.
    clashes: [streamlined.smash]
    patch:
      item.club:
        summary: A plain weapon.
        grants-: [ability.concussion]
      item.staff:
        summary: Parries. Takes both hands.
        tags-: [one-handed]
        tags+: [two-handed]
        grants: [ability.parry]

  double-handed:
    title: A double-handed charge
    summary: A double-handed weapon strikes last, but on its own charge one attack comes first.
    rulings:
      - The other attacks strike last, and are not lost.
      - The early attack strikes as any charger's does.
    clashes: [streamlined.great-weapon]
    patch:
      item.double-handed-weapon:
        summary: +2 S. Takes both hands. Strikes last, but for one attack on the charge.
      item tagged any-double-handed:
        modifiers+:
          - {stat: early-attacks, set: 1, when: charging}
          - {stat: early-rank, set: 1}

  move-or-reload:
    title: Move or reload
    summary: >-
      In place of Move or Fire: a loaded weapon may fire after moving, and reloads in a later turn
      spent standing still.
    rulings:
      - It may fire in the turn that it reloads.
      - Blackpowder's own Reload rule still applies.
      - Nimble lets him reload on the move.
      - A swivel gun is too cumbersome ever to fire after a move.
    clashes: [streamlined.missiles, streamlined.long-guns]
    patch:
      ability.move-or-fire:
        name: Move or reload
        summary: Once fired, it cannot fire again until he spends a turn without moving.
        sets: {reloads-standing: 1}
        modifiers:
          - {stat: cannot-fire, set: 1, when: [moved, unloaded, not has.nimble]}
      item.crossbow: {summary: '30", S4. Move or reload.'}
      item.handgun: {summary: '24", S4, save -2. Fires every other turn. Move or reload.'}
      item.hunting-rifle:
        summary: 48", S4, save -2, at any target in sight. Fires every other turn. Move or reload.

  quick-shot:
    title: Quick Shot for bows
    summary: Quick Shot fires twice with any bow, not a crossbow, and only without moving.
    patch:
      skill.quick-shot:
        summary: Shoots twice with a bow, in a turn without moving.
        modifiers:
          - {stat: shots, set: 2, when: [item.bow, not moved]}
