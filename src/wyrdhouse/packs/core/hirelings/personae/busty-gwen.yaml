rules:
  busty-gwen:
    title: Busty Gwen
    summary: An innkeeper, who pays for the defence of her tavern with a favour.
    credit: Fanatic Online 89
    supplement: true
    rulings:
      - >-
        These are her terms in a campaign. For a one-off battle she is printed at 85 gc and a rating
        of 65. The next battle stands for her own scenario, which we lack.
      - Her favour pays for the next hireling who is taken on before another battle.
      - All count as men but Amazons, Sisters of Sigmar, and the women who are for hire.
      - We leave out the optional penalty for followers of Slaanesh.
    add:
      warrior.busty-gwen:
        name: “Busty” Gwen
        summary: An innkeeper, who pays for the defence of her tavern with a favour.
        grade: 2a
        publication: Fanatic Online 89
        rank: dramatis-persona
        max: 1
        cost: 0
        rating: 40
        profile: 4 4 1 4 4 2 3 2 8
        race: human
        aka: [Gwen, Gwendalyn Brumsfield]
        tags: [woman]
        kits: [[gwens-rolling-pin, dagger]]
        grants: [
          ability.massively-built, ability.not-hired-muscle, skill.step-aside, skill.mighty-blow,
          skill.strike-to-injure,
        ]

      item.gwens-rolling-pin:
        like: item.club
        name: Gwen's rolling pin
        summary: +1 S. Stuns on an injury roll of 2-4.
        cost: null
        counts_as: null
        adds: {hit-strength: 1}

      ability.massively-built:
        name: Massively Built
        summary: >-
          In place of a shot, a man, Elf, Dwarf or Vampire within 12" passes a Ld test or loses his
          next turn.
      action.dumbfound:
        name: Dumbfound
        summary: He passes a Ld test, or loses his next turn.
        stage: shots
        tags: [aimed]
        open_to: has.massively-built
        target: >-
          enemy within 12 who (is.vampire or ((is.human or is.elf or is.dwarf) and not is.undead)) and
          not is.woman and not ((warband.sisters or warband.amazon) and (hero or henchman))
        sight: true
        bars:
          down: {when: down, because: She is not standing}
          spent: {when: shot-spent, because: She has had her shot}
          engaged: {when: engaged, because: She is in close combat}
          ran: {when: ran, because: She ran}
        do:
          test: Ld
          to: other
          failed: {give: condition.dumbfounded, until: his-next-turn-ends, worth: 0.3}
      condition.dumbfounded:
        like: condition.commanded
        name: Dumbfounded
        modifiers=: [{stat: barred, add: 1, label: He is dumbfounded}]

      ability.not-hired-muscle:
        name: Not Hired Muscle
        summary: >-
          She is always found, and fights one battle for nothing. If it is won, one hireling serves in
          the next for free. If it is lost, the repairs cost 2D6x5 gc.
        sets: {always-found: 1}
        modifiers:
          - {stat: moves-on, set: 1, when: fought}
        reacts:
          - event: after-battle
            when: fought
            do:
              - {give: condition.gwens-favour, to: warband, when: won}
              - {lose: {gold: 2D6x5}, when: lost}
      condition.gwens-favour:
        name: Gwen's favour
        summary: The next hireling costs nothing, and stays for one battle.
        modifiers: [{stat: hire-fee, at_most: 0, when: hired-sword or dramatis-persona}]
        reacts:
          - event: hired
            when: hired-sword or dramatis-persona
            do: [{give: condition.sent-by-gwen}, {take: condition.gwens-favour, to: warband}]
          - {event: before-battle, id: lapses, for: warband, do: {take: condition.gwens-favour}}
      condition.sent-by-gwen:
        name: Sent by Gwen
        summary: He stays for one battle.
        modifiers: [{stat: moves-on, set: 1, when: fought}]
