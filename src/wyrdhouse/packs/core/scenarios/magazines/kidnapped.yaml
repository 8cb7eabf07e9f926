rules:
  kidnapped:
    title: Kidnapped
    add:
      scenario.kidnapped:
        name: Kidnapped
        publication: Town Cryer
        issue: 6
        credit: Tuomas Pirinen
        summary: The Possessed will sacrifice a victim in six turns, unless she is freed and gets away.
        tags: [possessed, escort]
        warbands: 2
        turns: 12
        terrain: An altar stands at the centre, at least 6" from any building.
        kept_clear: within 8 of the centre
        zones: [kidnap-altar]
        roles:
          cultist:
            goes_to: agreement
            suits: warband.possessed
            deploys:
              - over 8 from any edge
              - {who: leader, at: within 1 of warrior.kidnap-victim}
          rescuer: {deploys: within 4 of any edge and out of sight}
        first: rescuer
        grants: [ability.kidnap-stakes]
        models: {summon: kidnap-victim, side: cultist, at: the centre}
        reacts:
          - event: turn-ends
            for: warband
            summary: >-
              As each turn ends, the victim is the cultists' if one of them stands in contact with
              her. Otherwise she is the rescuers', and if newly freed she moves at once. She is
              sacrificed if she is brought back to the altar, or if she has never been free when the
              sixth turn ends.
            do:
              - for: model who is.kidnap-victim
                do:
                  if: count(models in kidnap-grasp who standing and role.cultist) > 0
                  ask: is a standing cultist in contact with her?
                  then:
                    - {side-with: self}
                    - {take: condition.kidnap-free, quiet: true}
                    - when: battle.fact.kidnap-freed > 0
                      if: in.kidnap-altar
                      ask: is she back at the altar?
                      then: {note: kidnap-sacrificed}
                  else:
                    when: not has.kidnap-free
                    do:
                      - {side-with: opponent}
                      - {give: condition.kidnap-free, quiet: true}
                      - {note: kidnap-freed, when: fact.kidnap-freed = 0}
                      - move-again
              - {note: kidnap-sacrificed, when: [role.cultist, turn = 6, battle.fact.kidnap-freed = 0]}
        exits:
          role: rescuer
          by: any edge
          who: is.kidnap-victim
          do: {note: kidnap-rescued}
        victory:
          - {role: cultist, summary: The victim is sacrificed., when: fact.kidnap-sacrificed > 0}
          - {role: rescuer, summary: The victim has left the table., when: fact.kidnap-rescued > 0}
          - role: cultist
            summary: A cultist stands by the victim.
            when: count(warriors in kidnap-grasp who standing and not is.kidnap-victim) > 0
            at: battle-ends
          - {role: rescuer, summary: The victim is free.}
        awards: [kidnap-sacrifice, kidnap-rescue, kidnap-possession]
        left_to_players: [The rescuers set up at least one model by each of the four edges.]
        rulings:
          - The cultists' leader starts beside the victim. Within 1" of her counts as contact.
          - The text names no winner after twelve turns. It is whoever has the victim.
          - With no Possessed in the game, any warband may play the cultists.

      ability.kidnap-stakes:
        name: High stakes
        summary: Neither warband takes Rout tests, or routs by choice.
        sets: {no-rout-tests: 1, never-withdraws: 1}
      zone.kidnap-altar: {name: The altar, where: within 2 of the centre}
      zone.kidnap-grasp: {tags: [summarised], name: The victim's reach, where: within 1 of warrior.kidnap-victim}
      fact.kidnap-freed: {name: Freed the victim, of: warband}
      fact.kidnap-sacrificed: {name: Sacrificed the victim, of: warband}
      fact.kidnap-rescued: {name: Got the victim away, of: warband}

      warrior.kidnap-victim:
        like: warrior.civilian
        name: Victim
        profile: 4 2 2 3 3 1 3 0 7
        grants: [ability.harmless, ability.kidnap-captive]
      ability.kidnap-captive:
        name: Captive
        summary: While the cultists have her she moves only if recaptured, beside one who holds her.
        modifiers:
          - {stat: barred, add: 1, when: [not has.kidnap-free, not forced], label: She is held}
        reacts:
          - event: must-move
            when: [not has.kidnap-free, battle.fact.kidnap-freed > 0]
            do:
              tell: "{he} may be moved beside the cultist who holds her."
              do:
                for: nearest friend within 1 who standing and not engaged and not move-spent
                do:
                  may: Drag {other} toward the altar?
                  do: [{make-for: the centre}, {move: 2 * M, toward: self, to: other}]
      condition.kidnap-free: {name: Free, summary: The rescuers' player moves her.}

      award.kidnap-sacrifice:
        name: The sacrifice
        summary: >-
          The cultists share D6 experience among their Heroes, and two Heroes may each roll for the
          Rewards of the Shadowlord.
        for_warband: true
        to: role.cultist
        fact: kidnap-sacrificed
        outcome: kidnap-sacrifice
      outcome.kidnap-sacrifice:
        name: The sacrifice
        does:
          shared_experience: D6
          do: {for: chosen hero, up_to: 2, do: {use: outcome.rewards-of-the-shadowlord}}
      award.kidnap-rescue:
        name: The rescue
        summary: The rescuers have 50 gc, and share D6 experience among their Heroes.
        for_warband: true
        to: role.rescuer
        fact: kidnap-rescued
        outcome: kidnap-rescue
      outcome.kidnap-rescue: {name: The rescue, does: {gold: 50, shared_experience: D6}}
      award.kidnap-possession:
        name: Held the victim
        summary: If she was neither sacrificed nor got away, one of the winner's Heroes has +1 experience.
        for_warband: true
        to: [won, fact.kidnap-sacrificed = 0, fact.kidnap-rescued = 0]
        outcome: kidnap-possession
      outcome.kidnap-possession: {name: Held the victim, does: {shared_experience: 1}}
