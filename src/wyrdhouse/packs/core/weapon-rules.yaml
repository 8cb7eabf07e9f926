rules:
  weapon-rules:
    title: Rules that weapons share
    summary: Parry, concussion, move or fire, two hands, pistols in combat and poisoned weapons.
    rulings:
      - A pistol must be loaded to be used in close combat. With a brace, more Attacks add nothing.
      - A poison coats the warrior's first choice of weapon.
    add:
      ability.parry:
        summary: May try to discard one hit in each round.
        adds: {parry: 1}

      ability.concussion:
        summary: Stuns on an injury roll of 2-4.
        modifiers:
          - {stat: stuns-sooner, add: 1, when: not enemy.has.hard-head}

      ability.move-or-fire:
        summary: Cannot be fired in a turn in which he moves.
        modifiers:
          - {stat: cannot-fire, set: 1, when: [moved, not has.nimble]}
    modifiers:
      - {stat: hands-needed, set: 2, when: {any: [item.two-handed, item.pair]}}
      - {stat: takes-poison, at_most: 0, when: {any: [item.blackpowder, item.weeping-blades]}}

  frenzied-attacks:
    title: Frenzy in a fight
    summary: Doubles Attacks, before any other attacks are added.
    modifiers:
      - {stat: attacks, times: 2, when: frenzied, label: Frenzy}

  casting:
    title: Who may cast
    summary: No spell is cast in armour, though prayers are; nothing is cast in a stupor.
    modifiers:
      - stat: cannot-cast
        set: 1
        when: [has.armour, not prayer, not has.warrior-wizard]
        label: Armour
      - {stat: cannot-cast, set: 1, when: stupefied, label: Stupidity}

  weapon-criticals:
    title: Critical tables by weapon
    summary: Each kind of weapon has a critical table of its own, in place of the standard one.
    optional: true
    hooks: [py:battle.pushing.skewer, py:battle.pushing.drive_back]
    rulings:
      - A warrior is driven back once the round's last blow is struck.
      - Daggers and double-handed weapons are bladed, morning stars bludgeoning, and pistols in combat missiles.
      - Where a result speaks of rolling to wound, the wound that caused it already stands.
      - A weapon of no listed kind, such as a whip, keeps the standard table.
      - A dropped weapon is missed from the next round on.
    add:
      critical-table.missile:
        when: {any: [shooting, item.pistol]}
        priority: 2
        chart:
          roll: D6
          rows:
            1-2: {name: Weak spot, armour_save: none}
            3-4: {name: Ricochet, ricochet: 6}
            5-6: {name: Master shot, wounds: 2, armour_save: none}
      critical-table.bludgeoning:
        when: item.bludgeoning
        priority: 1
        chart:
          roll: D6
          rows:
            1-2: {name: Hammered, dazes: true}
            3-4: {name: Clubbed, armour_save: none, stun_save: false}
            5: {name: Wild sweep, disarms: true}
            6: {name: Bludgeoned, unsaved: out-of-action}
      critical-table.bladed:
        when: item.bladed
        priority: 1
        chart:
          roll: D6
          rows:
            1-2: {name: Flesh wound, armour_save: none}
            3-4: {name: Bladestorm, wounds: 2, armour_save: each}
            5-6: {name: Sliced, wounds: 2, armour_save: none, injury: 2}
      critical-table.unarmed:
        when: bare
        priority: 1
        chart:
          roll: D6
          rows:
            1-2: {name: Body blow, extra_attack: true}
            3-4: {name: Crushing blow, injury: 1}
            5-6: {name: Mighty blow, armour_save: none, injury: 2}
      critical-table.thrusting:
        when: item.thrusting
        priority: 1
        chart:
          roll: D6
          rows:
            1-2: {name: Stab, injury: 1}
            3-4: {name: Thrust, inflicts: knocked-down}
            5-6: {name: Kebab, armour_save: none, injury: 2, push: D6}

  misfire-table:
    title: The misfire table
    summary: What goes wrong with a gun, under any rule that lets it misfire.
    rulings:
      - A blunderbuss rolls a D6 only to look for the 1.
      - A pistol misfires when it shoots, not when it is used in close combat.
    add:
      misfire-table.standard:
        chart:
          roll: D6
          rows:
            1: {name: The gun bursts, destroyed: true, backfire: 4}
            2: {name: Jammed, jammed: true}
            3: {name: Phut, lost_turns: 1}
            4-5: {name: Click}
            6: {name: Ka-boom, hits_at: 1}

  misfires:
    title: Blackpowder misfires
    summary: A 1 to hit with a gun rolls on the misfire table.
    optional: true
    modifiers:
      - {stat: misfires, set: 1, when: item.blackpowder}
