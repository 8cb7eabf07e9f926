rules:
  lizardman-magic:
    title: Lizardman Magic
    summary: The magic of Skink Priests, which works as prayers do.
    credit: Town Cryer 11
    supplement: true
    rulings:
      - They count as prayers, but their caster is a wizard, so Sorcery helps him.
      - The player picks between the +1 BS and the +1 to hit of Sotek's Blessing.
      - The Old Ones' Protection moves with the Priest.
    add:
      lore.lizardman-magic:
        name: Lizardman Magic
        aka: [Lizardmen Magic]
        grade: 1b
        publication: Town Cryer 11
        spells: [
          chotecs-wrath, soteks-blessing, huanchis-stealth, old-ones-protection, tincis-rage,
          itzls-speed,
        ]

      ability.lizardman-magic:
        name: Wizard (Lizardman Magic)
        summary: Casts Lizardman Magic, in armour if need be.
        aka: [Wizard]
        tags: [wizard, caster]
        lore: lizardman-magic
        modifiers: [{stat: casting-roll, add: 1, when: [prayer, has.sorcery], label: Sorcery}]

      spell.chotecs-wrath:
        name: Chotec's Wrath
        summary: >-
          An S5 hit on the closest enemy within 10". If he wears a suit of armour it is S6, with +1 to
          the injury roll.
        tags: [prayer]
        difficulty: 8
        target: {range: 10, pick: closest}
        do:
          if: other.has.body-armour
          then:
            - {give: condition.struck-in-armour, until: turn-ends, quiet: true, worth: 0}
            - {hit: 1, strength: 6}
            - {take: condition.struck-in-armour, quiet: true}
          else: {hit: 1, strength: 5}
      condition.struck-in-armour:
        name: Lightning on armour
        summary: The bolt's injury roll is 1 worse for him.
        adds: {stunned-later: -1, felled-later: -1}

      spell.soteks-blessing:
        name: Sotek's Blessing
        summary: >-
          One friend within 6" rolls a D6: 1-2 is +1 BS or +1 to hit in close combat, 3-4 is +1 T, and
          5-6 is +1 M and +1 I. It lasts until he or the Priest is stunned.
        aka: [Sotec's Blessing]
        tags: [prayer]
        difficulty: 7
        target: {range: 6, whom: friends, himself: true}
        do:
          - {take: condition.soteks-eye, to: each warrior who has.soteks-eye, quiet: true}
          - {take: condition.soteks-fang, to: each warrior who has.soteks-fang, quiet: true}
          - {take: condition.soteks-scales, to: each warrior who has.soteks-scales, quiet: true}
          - {take: condition.soteks-speed, to: each warrior who has.soteks-speed, quiet: true}
          - roll: D6
            rows:
              1-2:
                choose:
                  +1 to hit in close combat: {give: condition.soteks-fang}
                  +1 BS: {give: condition.soteks-eye}
              3-4: {give: condition.soteks-scales}
              5-6: {give: condition.soteks-speed}
        enchantments:
          - {trait: condition.soteks-eye, ends: [caster-stunned]}
          - {trait: condition.soteks-fang, ends: [caster-stunned]}
          - {trait: condition.soteks-scales, ends: [caster-stunned]}
          - {trait: condition.soteks-speed, ends: [caster-stunned]}
      condition.soteks-eye:
        name: Sotek's eye
        summary: +1 BS.
        adds: {BS: 1}
        reacts: [{event: downed, when: senseless, do: {take: condition.soteks-eye}}]
      condition.soteks-fang:
        name: Sotek's fang
        summary: +1 to hit in close combat.
        modifiers: [{stat: to-hit, add: 1, when: melee}]
        reacts: [{event: downed, when: senseless, do: {take: condition.soteks-fang}}]
      condition.soteks-scales:
        name: Sotek's scales
        summary: +1 T.
        adds: {T: 1}
        reacts: [{event: downed, when: senseless, do: {take: condition.soteks-scales}}]
      condition.soteks-speed:
        name: Sotek's speed
        summary: +1 M and +1 I.
        adds: {M: 1, I: 1}
        reacts: [{event: downed, when: senseless, do: {take: condition.soteks-speed}}]

      spell.huanchis-stealth:
        name: Huanchi's Stealth
        summary: Each Skink within 6" who is in cover hides at once, even if he has run or shot.
        tags: [prayer]
        difficulty: 7
        do:
          for: each warrior within 6 who is.skink and not engaged and not hidden
          do: {mark: hidden, when: concealed}

      spell.old-ones-protection:
        name: The Old Ones' Protection
        summary: The Priest and Lizardmen within 4" of him save on 4+ against spells and prayers.
        tags: [prayer]
        difficulty: 6
        effects: [{gives: {trait: condition.old-ones-protection}, worth: 0.05}]
      condition.old-ones-protection:
        name: The Old Ones' Protection
        summary: He and Lizardmen within 4" save on 4+ against spells and prayers.
        grants: [aura.old-ones-ward]
      aura.old-ones-ward:
        name: The Old Ones' ward
        summary: Lizardmen within 4" save on 4+ against spells and prayers.
        gives: condition.old-ones-ward
        range: 4
        himself: true
        affects: is.lizardman
      condition.old-ones-ward:
        name: Warded by the Old Ones
        summary: A 4+ save against spells and prayers.
        sets: {spell-save: 3}

      spell.tincis-rage:
        name: Tinci's Rage
        summary: >-
          One Lizardman within 6" has frenzy and +1 S, until he or the Priest is stunned. The Priest
          keeps it up on a Ld test each turn.
        tags: [prayer]
        difficulty: 8
        target: {range: 6, whom: friends, himself: true, when: is.lizardman}
        effects:
          - {gives: {trait: condition.tincis-rage, ends: [caster-stunned, recast]}, worth: 0.5}
          - {to: caster, gives: {trait: condition.tincis-vessel, ends: [caster-stunned]}, worth: 0}
      condition.tincis-rage:
        name: Tinci's Rage
        summary: Frenzy, and +1 S.
        sets: {frenzied: 1}
        adds: {S: 1}
        reacts: [{event: downed, when: senseless, do: {take: condition.tincis-rage}}]
      condition.tincis-vessel:
        name: Keeping up Tinci's Rage
        summary: He must pass a Ld test each turn, or the rage ends.
        reacts:
          - event: turn-begins
            when: count(warrior who has.tincis-rage) > 0
            do:
              test: leadership
              failed:
                - {take: condition.tincis-rage, to: each warrior who has.tincis-rage}
                - {take: condition.tincis-vessel, quiet: true}

      spell.itzls-speed:
        name: Itzl's Speed
        summary: One Lizardman within 6" who has not shot moves 4", which counts as a run and is no charge.
        tags: [prayer]
        difficulty: 7
        target: {range: 6, whom: friends, himself: true, when: [is.lizardman, not fired, not engaged, not down]}
        do: [{move: 4}, {mark: ran, quiet: true}]
