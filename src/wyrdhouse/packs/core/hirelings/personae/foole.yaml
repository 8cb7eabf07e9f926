rules:
  foole:
    title: The Foole
    summary: A mad toymaker and poisoner, who stays for one battle.
    credit: Fanatic Online 89
    supplement: true
    rulings:
      - Whoever he puts out of action in the round of his spray counts as felled by the poison.
      - A Hero asks for his craft once the warband has explored.
      - The vial coats the weapon that a poison would, for the next two battles.
    add:
      warrior.foole:
        name: The Foole
        summary: A mad toymaker and poisoner, who stays for one battle.
        grade: 2a
        publication: Fanatic Online 89
        rank: dramatis-persona
        max: 1
        cost: 40
        rating: 30
        profile: 4 4 4 4 3 1 4 1 7
        race: human
        aka: [The Foole (Schleige), Foole, Schleige]
        tags: [evil]
        employers: not warband.good or (warband.hires-as-mercenaries and not warband.sigmarite)
        kits: [[sword, dagger, fooles-ring]]
        grants: [
          ability.fooles-infamy, ability.fooles-sadism, ability.mad-toymaker, ability.wanderer,
          ability.fight-with-the-foole, ability.immune-to-psychology, ability.immune-to-all-alone,
          skill.acrobat, skill.lightning-reflexes,
        ]

      ability.fooles-infamy:
        name: Infamous
        summary: Witch Hunters, the Sisters and Bretonnians hate him.
        modifiers:
          - stat: hated
            set: 1
            when: >-
              enemy.warband.witch-hunters or enemy.warband.sisters or enemy.warband.bretonnian or
              enemy.warband.bretonnian-chapel-guard

      item.fooles-ring:
        name: Ring of Giggle Juice
        summary: >-
          Once a battle, one attack is an automatic S2 hit with +1 to injure. A victim who survives with
          any harm has a Nervous Condition too.
        reacts:
          - event: round-begins
            when: [standing, not has.ring-emptied]
            do:
              may: spray Giggle Juice?
              do: [{give: condition.giggle-spray, until: round-ends}, {give: condition.ring-emptied, quiet: true}]
          - event: enemy-injury-result
            id: nerves
            when: >-
              other.fact.giggle-juice > 0 and rolled-on.serious and not result.dead and
              not result.full-recovery
            do: {give: injury.nervous-condition, to: other}
      condition.ring-emptied: {summary: He has used his ring in this battle.}
      condition.giggle-spray:
        name: Giggle Juice
        summary: One attack is an automatic S2 hit, with +1 to injure.
        adds: {attacks: -1, extra-blows: 1}
        modifiers:
          - {stat: hits-automatically, set: 1, when: blow.giggle-spray}
          - {stat: hit-strength, set: 2, when: blow.giggle-spray}
          - {stat: injury-roll, add: 1, when: [blow.giggle-spray, not enemy.has.immune-to-poison]}
        reacts:
          - {event: fells, when: not other.has.immune-to-poison, do: {note: giggle-juice, to: other}}
      fact.giggle-juice: {name: Felled by Giggle Juice}

      ability.fooles-sadism:
        name: Sadist
        summary: An enemy who is captured dies at his hands, and the warband keeps the gear.
        reacts:
          - event: enemy-injury-result
            when: result.captured
            do: [cancel, {plunder: true, to: other}, {leave: killed by the Foole, dies: true, to: other}]

      ability.mad-toymaker:
        name: Master Craftsman
        summary: >-
          After the battle a Hero may hand him a weapon. On 2-5 he improves it, and on a 6 he
          attacks.
        reacts:
          - event: explored
            when: fought
            do:
              may: Ask the Foole to improve a weapon?
              do: {for: chosen hero, do: {use: outcome.fooles-craft}}
      ability.fight-with-the-foole:
        name: The Foole's Attack (not enforced)
        summary: If he turns on that Hero, players fight the combat themselves, and say who won.
        tags: [not-enforced]
      outcome.fooles-craft:
        name: The Foole's craft
        roll: D6
        rows:
          1: {say: The Foole only giggles}
          2-5:
            roll: D6
            name: the improvement
            rows:
              1-2: {give: upgrade.fooles-edge}
              3-4: {give: upgrade.fooles-balance}
              5-6: {give: condition.vial-of-giggle-juice, until: 2 battles}
          6:
            - say: The Foole attacks. Fight it out, with {he} lacking the weapon that he handed over
            - choose:
                The Foole wins: {injure: true, except: [left-behind]}
                The Foole loses: {say: The Foole scampers off}

      upgrade.fooles-edge:
        name: Foole-sharpened
        summary: +1 S.
        grade: 2a
        publication: Fanatic Online 89
        fits: slot.melee or slot.missile
        on_sale: false
        adds: {hit-strength: 1}

      upgrade.fooles-balance:
        name: Foole-balanced
        summary: +1 I for this weapon's attacks.
        grade: 2a
        publication: Fanatic Online 89
        fits: slot.melee
        on_sale: false
        adds: {blow-initiative: 1}
      condition.vial-of-giggle-juice:
        name: Vial of Giggle Juice
        summary: His poisoned weapon has +1 S, and +1 to injure.
        modifiers:
          - {stat: hit-strength, add: 1, when: [coated, not enemy.has.immune-to-poison]}
          - {stat: injury-roll, add: 1, when: [coated, not enemy.has.immune-to-poison]}
