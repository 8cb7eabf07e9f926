rules:
  hunt-the-heretic:
    title: Hunt the Heretic
    add:
      scenario.hunt-the-heretic:
        name: Hunt the Heretic
        publication: Fanatic Magazine
        issue: 9
        credit: Nick Kyme
        summary: A Witch Hunter leads the attackers against a Warlock, whose friends are on their way.
        tags: [empire]
        warbands: 2
        layout: open-ground
        scenery:
          - {building: Ruined tower, at: the centre, across: 7, storeys: 2}
          - {terrain: rocks, number: 6, across: 3}
          - {terrain: undergrowth, number: 6, across: 5}
          - {terrain: woods, number: 3}
        roles:
          defender:
            goes_to: winner-chooses
            suits: warband.evil or warband.sisters
            grants: ability.resolute-defence
            deploys: within 3 of the central building
          attacker:
            suits: [warband.good, warband.sigmarite or warband.dwarf or warband.elf, not warband.sisters]
            edge: chosen
            deploys: within 8 of own edge
        first: winner-chooses
        models:
          - {summon: heretic-warlock, side: defender, with: [
              spell.fires-of-uzhul, spell.dread-of-aramar, spell.silver-arrows-of-arha,
            ]}
          - {summon: heretic-hunter, side: attacker}
        reserves:
          role: defender
          models_on_table: 4
          when: turn >= 2
          arrives_on: 6 - turn
          together: true
          at: within 2 of any edge
          may_charge: false
        reacts:
          - event: friend-falls
            for: warband
            when: other.is.heretic-hunter
            summary: If the Witch Hunter goes out of action, the attackers take a Rout test at once.
            do: {test: rout, failed: rout}
        victory:
          role: attacker
          summary: The Warlock is out of action.
          when: count(enemies who fallen and is.heretic-warlock) > 0
        awards: [neutral-felled, heretic-bounty, heretic-brew]
        rulings:
          - The overtly good warbands are those of Sigmar's men, and of Dwarfs or Elves who are not evil.
          - Four models guard the Warlock, or all that the warband has.
          - The Warlock and the Witch Hunter do not count toward Rout tests, or take them.
          - The defender's doses are all of one kind.

      warrior.heretic-warlock:
        name: The Warlock
        unlisted: true
        rank: hero
        profile: 4 2 2 3 3 2 4 1 9
        race: human
        kits: [[sword, staff, tome-of-magic, black-lotus]]
        grants: [ability.lesser-magic, skill.sorcery]
      warrior.heretic-hunter:
        name: The Witch Hunter
        unlisted: true
        rank: hero
        profile: 4 4 4 3 3 2 4 2 9
        race: human
        kits:
          - [
              sword, torch, pistol, pistol, light-armour, holy-relic, blessed-water, blessed-water,
              blessed-water,
            ]
        grants: [ability.burn-the-witch, skill.fearsome, skill.resilient, ability.heretic-command]
      ability.heretic-command:
        name: Leader
        summary: Friends within 6" may test on his Ld.
        sets: {leadership-range: 6}

      award.heretic-bounty:
        name: The Witch Hunter's pay
        summary: If the attacker wins, D6x15 gc and D3 vials of blessed water.
        for_warband: true
        to: [role.attacker, won]
        gold: D6x15
        do: {give: item.blessed-water, number: D3}
      award.heretic-brew:
        name: The Warlock's brew
        summary: If the defender wins, D3 doses of a poison or drug that he picks.
        for_warband: true
        to: [role.defender, won]
        do:
          choose:
            Black Lotus: {give: item.black-lotus, number: D3}
            Dark Venom: {give: item.dark-venom, number: D3}
            Crimson Shade: {give: item.crimson-shade, number: D3}
            Mad Cap Mushrooms: {give: item.mad-cap-mushrooms, number: D3}
            Mandrake Root: {give: item.mandrake-root, number: D3}
            Tears of Shallaya: {give: item.tears-of-shallaya, number: D3}
