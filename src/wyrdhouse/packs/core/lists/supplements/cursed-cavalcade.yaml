rules:
  cursed-cavalcade:
    title: Cursed Cavalcade
    summary: Masked nobles, their thralls and their menagerie, who feed the Throne of Worms.
    credit: Tuomas Pirinen, with the Mordheim Italia group
    supplement: true
    rulings:
      - The Piper learns Academic skills. One transcription has Shooting.
      - >-
        A Nightmare is 30 gc on the starting list and 95 gc afterwards. One transcription has only the
        95. The Aristocrat may use a lance from it.
      - A captured Hero goes to the Throne, unless both players agree on a ransom or an exchange.
      - Captured Thralls do not count when wyrdstone is sold, either.
      - Any Hero may begin with quilted silk armour, but only the Aristocrat finds more.
      - A Duelist pushes his enemy straight back.
      - The Faceless Mask keeps everyone from intercepting that one charge.
      - The Chronicler rolls one more exploration die, and discards any one.
      - The Piper draws a dancer toward him, drives him away, or sends him off a ledge.
      - The Aristocrat casts no spells, so his successor inherits none.
      - A hireling must name the Cavalcade itself. It is not enough that he serves the Possessed.
    with:
      core.blazing-saddles:
        patch:
          warrior.cavalcade-aristocrat: {grants+: [skill.ride-nightmare]}
    add:
      list.cursed-cavalcade:
        name: Cursed Cavalcade
        summary: Fallen nobles in cursed masks, with thralls and wild beasts.
        aka: [The Cursed Cavalcade, Cavalcade]
        grade: 1c
        publication: Mordheim Facebook group
        tags: [unofficial, human, chaos, possessed, evil, spell-less]
        gold: 500
        min: 3
        max: 13
        hires: is.crow-master or names.cursed-cavalcade
        warriors: [
          cavalcade-aristocrat, cavalcade-companion, twisted-scholar, cursed-piper, cavalcade-thrall,
          captured-thrall, cavalcade-great-bear, cavalcade-wild-beast, fighting-ape,
        ]
        grants: [ability.throne-of-worms]
        modifiers:
          - {stat: price, times: 0, when: [starting, item.cursed-mask], label: Free at the start}
          - {stat: may-use, at_most: 0, when: item.banner, label: It has the Banner of the Noble House instead}

      warrior.cavalcade-aristocrat:
        name: Aristocrat
        summary: He may buy a Nightmare, and use a lance from its back.
        tags: [cultist, nightmare-rider]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 70
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [cavalcade-hero]
        skill_lists: [combat, shooting, academic, speed, cavalcade]
        modifiers:
          - {stat: may-buy, set: 1, when: item.nightmare}
          - {stat: bad-grip, at_most: 0, when: [wields.lance, has.nightmare, not two-weapons]}

      warrior.cavalcade-companion:
        name: Companion
        tags: [cultist]
        rank: hero
        max: 2
        cost: 45
        experience: 8
        profile: 4 4 4 3 3 1 4 1 7
        race: human
        equipment: [cavalcade-hero]
        skill_lists: [combat, shooting, strength, speed, cavalcade]
        grants: [skill.expert-swordsman]

      warrior.twisted-scholar:
        name: Twisted Scholar
        tags: [cultist]
        rank: hero
        max: 1
        cost: 25
        experience: 4
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [cavalcade-hero]
        skill_lists: [academic, cavalcade]

      warrior.cursed-piper:
        name: Cursed Piper
        tags: [cultist]
        rank: hero
        max: 1
        cost: 40
        experience: 6
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [cavalcade-hero]
        skill_lists: [academic, cavalcade]
        grants: [ability.danse-macabre]

      warrior.cavalcade-thrall:
        name: Thrall
        tags: [cultist]
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 6
        race: human
        equipment: [cavalcade-thrall]

      warrior.captured-thrall:
        name: Captured Thrall
        tags: [cultist]
        rank: henchman
        max: 5
        cost: 0
        profile: 4 3 3 3 3 1 3 1 5
        race: human
        equipment: [cavalcade-thrall]
        grants: [ability.no-experience, ability.extra-servitor, ability.never-dismissed]

      warrior.cavalcade-great-bear:
        name: Great Bear
        tags: [bear]
        rank: henchman
        max: 1
        cost: 140
        profile: 5 3 0 5 5 2 3 2 6
        grants: [ability.animal, ability.large, ability.maddened-with-pain]

      warrior.cavalcade-wild-beast:
        name: Wild Beast
        rank: henchman
        max: 2
        cost: 45
        profile: 6 3 0 4 4 1 5 2 5
        grants: [ability.animal, ability.beasts-charge]

      warrior.fighting-ape:
        name: Fighting Ape
        tags: [animal]
        rank: henchman
        max: 1
        cost: 95
        profile: 6 3 0 4 4 1 5 2 5
        grants: [ability.no-experience, ability.apes-agility]

      equipment.cavalcade-hero:
        name: Cavalcade Heroes
        items: [
          dagger, cavalcade-misericordia, sword, hammer, double-handed-weapon, boar-spear, lance,
          long-bow, duelling-pistol, hunting-rifle, blunderbuss, light-armour, heavy-armour, shield,
          buckler, helmet, cathayan-quilted-silk-armour, superior-blackpowder, nightmare,
          bird-of-prey, sun-king-mask, silver-death-mask, fish-head-mask, faceless-mask,
          plague-doctor-mask, evil-jester-mask,
        ]
        prices: {lance: 20, duelling-pistol: 25, nightmare: 30}

      equipment.cavalcade-thrall:
        name: Thralls
        items: [
          dagger, mace, hammer, axe, sword, spear, double-handed-weapon, short-bow, bow, crossbow,
          light-armour, shield, helmet,
        ]

      limit.cavalcade-blunderbuss:
        summary: One blunderbuss at most in the warband.
        of: warband-gear
        when: warband.cursed-cavalcade
        counts: [warband.cursed-cavalcade, item.blunderbuss]
        at_most: 1
      limit.cavalcade-crossbows:
        summary: Three crossbows at most in the warband.
        of: warband-gear
        when: warband.cursed-cavalcade
        counts: [warband.cursed-cavalcade, item.crossbow]
        at_most: 3
      limit.cursed-masks:
        summary: One cursed mask of each sort in the warband.
        of: warband-gear
        when: warband.cursed-cavalcade
        counts: item.cursed-mask
        method: alike
        at_most: 1
      limit.one-cursed-mask:
        summary: One cursed mask at most.
        of: gear
        when: warband.cursed-cavalcade
        counts: item.cursed-mask
        at_most: 1
      limit.pipers-pistol:
        summary: The Piper has no hand for a brace.
        of: gear
        when: is.cursed-piper
        counts: item.brace
        at_most: 1
      limit.scholars-calling:
        summary: The Scholar is a Magical Adept or a Chronicler, and not both.
        of: mutations
        when: is.twisted-scholar
        counts: trait.magical-adept or trait.cavalcade-chronicler
        at_most: 1
      limit.cymbals:
        summary: One pair of cymbals at most.
        of: mutations
        when: is.fighting-ape
        counts: trait.apes-cymbals
        at_most: 1

      ability.throne-of-worms:
        name: The Throne of Worms
        summary: >-
          A human henchman whom a Hero fells with a misericordia is captured on 5+, two in a battle at
          most. A captive is lost on 1-2, becomes a Captured Thrall on 3-5, and on 6 gives a random
          Hero 1 experience.
        modifiers:
          - {stat: captive-fate-barred, set: 1, when: result.sell-captive or result.sacrifice-captive}
        reacts:
          - event: fells
            id: capture
            when:
              - [hero, melee, wields.cavalcade-misericordia, other.henchman, other.is.human]
              - count(friend who is.captured-thrall) < 5
            do: {roll: D6, name: Captured on 5+, needs: 5, passed: {note: taken-for-the-throne, to: other}}
          - event: enemy-injury-roll
            id: throne
            uses: 2
            when: other.fact.taken-for-the-throne >= casualty
            do: [{use: outcome.throne-of-worms}, {leave: given to the Throne of Worms, to: other}, cancel]
          - event: enemy-injury-result
            id: no-room
            when:
              - result.captured
              - count(henchman who is.captured-thrall) >= 5 or opponent.fact.taken-for-the-throne >= 2
            do: reroll
      fact.taken-for-the-throne:
        name: Captured with a misericordia
        badge: Captured
        possible: [henchman, is.human]
        asked_of: [opponent.friend.has.cavalcade-misericordia]
      outcome.throne-of-worms:
        name: The Throne of Worms
        summary: Lost on 1-2, a Captured Thrall on 3-5, and on 6 a random Hero gains 1 experience.
        tags: [captive-fate]
        do:
          roll: D6
          id: throne
          when: warband.cursed-cavalcade
          rows:
            1-2: {say: "The Throne swallows {other}."}
            3-5: {recruit: captured-thrall}
            6: {gain: {experience: 1}, to: random hero}

      ability.extra-servitor:
        name: Extra Servitor
        summary: He is never hired, and takes no place in the warband.
        sets: {outsider: 1}
        modifiers:
          - {stat: not-for-hire, add: 1, label: Captured Thralls come only from the Throne of Worms}
      ability.never-dismissed:
        name: Never Dismissed (not enforced)
        summary: His player may not dismiss him.
        tags: [not-enforced]

      mutation.magical-adept:
        name: Magical Adept
        summary: He is a wizard, with one spell of Lesser Magic.
        cost: 10
        bodily: false
        heading: Calling
        buyers: is.twisted-scholar
        grants: [ability.lesser-magic]
      mutation.cavalcade-chronicler:
        name: Chronicler
        summary: The warband rolls one more exploration die, and discards any one.
        aka: [Story Teller]
        cost: 10
        bodily: false
        heading: Calling
        buyers: is.twisted-scholar
        modifiers: [{stat: exploration-spares, add: 1, when: fought}]
      mutation.apes-cymbals:
        name: Cymbals
        summary: Enemies within 6" have -1 BS and -1 Ld.
        cost: 15
        bodily: false
        heading: Instruments
        buyers: is.fighting-ape
        grants: [aura.clashing-cymbals]
      aura.clashing-cymbals:
        summary: Enemies within 6" have -1 BS and -1 Ld.
        gives: condition.jarred-by-cymbals
        range: 6
        to: enemies
      condition.jarred-by-cymbals: {summary: -1 BS and -1 Ld., adds: {BS: -1, Ld: -1}}

      ability.danse-macabre:
        name: Danse Macabre
        summary: >-
          His flute takes a hand, so he uses no bow or crossbow. In place of a shot he makes one enemy
          within 6" pass a Ld test or dance to his tune.
        adds: {hands: -1}
        modifiers:
          - {stat: may-use, at_most: 0, when: item.two-handed or item.pair or item.bow or item.crossbow}
      action.danse-macabre:
        name: Play the Danse Macabre
        preposition: at
        summary: An enemy within 6" passes a Ld test, or dances to his tune.
        tags: [aimed]
        stage: shots
        open_to: has.danse-macabre
        target: enemy within 6
        sight: true
        bars:
          down: {when: down, because: He is not standing}
          spent: {when: shot-spent, because: He has shot already}
          fleeing: {when: fleeing, because: He is fleeing}
        do:
          - {take: condition.dancing, to: each enemy who has.dancing}
          - test: Ld
            to: other
            failed:
              - {give: condition.dancing, worth: 0.5}
              - to: self
                choose:
                  Leave him where he is: []
                  Draw him in: {for: other, do: [{disengage: each foe}, {move: M, toward: other}]}
                  Drive him away: {for: other, do: [{disengage: each foe}, {move: M, away_from: other}]}
                  Send him off a ledge: {fall: true, to: other}
      condition.dancing:
        name: Dancing the Danse Macabre
        summary: He can do nothing, until he passes a Ld test in his recovery phase.
        sets: {cannot-attack: 1, cannot-cast: 1}
        modifiers: [{stat: barred, add: 1, when: not forced, label: He dances to the Piper's tune}]
        reacts: [{event: recovers, do: {test: Ld, passed: {take: condition.dancing}}}]

      ability.maddened-with-pain:
        name: Maddened With Pain
        summary: Once it is wounded, it has +1 A.
        reacts: [{event: wounded, uses: 1, do: {boost: {A: 1}}}]

      ability.apes-agility:
        name: Agile
        summary: It climbs, tumbles and dodges as those skills allow, and dives from up to 10".
        grants: [skill.scale-sheer-surfaces, skill.acrobat, skill.dodge]
        modifiers: [{stat: jump, set: 10, when: action.dive}]

      skill-list.cavalcade: {name: Cursed Cavalcade, special: true}

      skill.noblesse-oblige:
        name: Noblesse Oblige
        summary: Immune to fear. In each round he stamps on one knocked down opponent, at his own S.
        aka: [Noblesse Obliges]
        lists: [cavalcade]
        grants: [ability.immune-to-fear]
        reacts:
          - event: round-begins
            when: standing
            do:
              hit: 1
              strength: S
              to: chosen foe who state.knocked-down
              wounded: {become: out-of-action}

      skill.cavalcade-torturer:
        name: Torturer
        summary: Each wound that he deals in close combat takes 1 S for the battle, down to 1. Not the Undead.
        lists: [cavalcade]
        reacts:
          - event: wounds
            when: [melee, other.on-table, not other.is.undead, other.S > 1]
            do: {boost: {S: "0 - min(wounds-caused, other.S - 1)"}, to: other}

      skill.cavalcade-duelist:
        name: Duelist
        summary: >-
          After a round of single combat, an enemy who is not large passes a Strength test or is pushed
          2". A collision is an S2 hit.
        lists: [cavalcade]
        reacts:
          - event: round-ends
            when: [standing, count(foe) = 1, count(foe who not is.large and not outnumbered) = 1]
            do:
              may: force his enemy back?
              usually: no
              do: {test: S, to: each foe, failed: {push: 2, strength: 2}}

      item.noble-house-banner:
        name: Banner of the Noble House
        summary: Takes a hand. The bearer has +1 Ld, up to 10.
        grade: 1c
        publication: Mordheim Facebook group
        cost: 25
        rarity: 10
        buyers: warband.cursed-cavalcade
        users: hero
        adds: {Ld: 1, hands: -1}
        modifiers:
          - {stat: Ld, at_most: 10}
          - {stat: may-use, at_most: 0, when: item.two-handed or item.pair or slot.shield}

      item.bird-of-prey:
        name: Bird of prey
        summary: A shot of 18" at S4 on his BS alone, at any enemy who is not hidden, seen or not.
        grade: 1c
        publication: Mordheim Facebook group
        cost: 30
        rarity: 10
        buyers: warband.cursed-cavalcade
        users: is.cavalcade-aristocrat
      action.loose-the-bird:
        like: action.shoot
        name: Loose the bird of prey
        preposition: at
        summary: An S4 hit within 18", on his BS alone.
        open_to: has.bird-of-prey
        target: enemy within 18 who not hidden and not engaged
        sight: false
        do: {hit: 1, strength: 4, to_hit: BS, to: other}
        bars:
          ran: {when: ran, because: He ran}

      item.boar-spear:
        like: item.spear
        name: Boar spear
        summary: >-
          A spear with +1 S. The first to charge him has -1 A, down to 1. The other hand holds only a
          shield or buckler.
        grade: 1c
        publication: Mordheim Facebook group
        cost: 30
        rarity: 10
        buyers: warband.cursed-cavalcade
        users: is.cavalcade-aristocrat
        adds: {hit-strength: 1}
        reacts:
          - event: is-charged
            when: [wields.boar-spear, not down, not outnumbered, other.A > 1]
            do: {boost: {A: -1}, to: other, until: round-ends}

      item.cathayan-quilted-silk-armour:
        name: Cathayan quilted silk armour
        summary: +1 to the armour save, beside any other armour.
        grade: 1c
        publication: Mordheim Facebook group
        cost: 15
        rarity: 10
        buyers: is.cavalcade-aristocrat
        users: hero
        modifiers: [{stat: armour-save, add: 1, stacking: quilted-silk}]

      item.cavalcade-misericordia:
        name: Cavalcade misericordia
        summary: It allows no armour save to an enemy who is knocked down.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [one-handed, bladed, any-knife]
        slot: melee
        cost: 5
        rarity: 9
        buyers: warband.cursed-cavalcade
        modifiers: [{stat: ignores-armour, set: 1, when: enemy.down}]

      item.silver-death-mask:
        name: Silver death mask
        summary: He may re-roll a serious injury.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [cursed-mask]
        cost: 50
        bound: true
        buyers: warband.cursed-cavalcade
        users: hero
        reacts:
          - event: injury-result
            order: -20
            when: not result.harmless
            do: {may: "roll again?", do: reroll}

      item.sun-king-mask:
        name: Sun king mask
        summary: He is never knocked down or stunned.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [cursed-mask]
        cost: 70
        bound: true
        buyers: warband.cursed-cavalcade
        users: is.cavalcade-aristocrat
        sets: {ignores-injury-up-to: 4}
        reacts: [{event: downed, do: {become: standing}}]

      item.fish-head-mask:
        name: Fish head mask
        summary: For each enemy that he fells he regains a Wound, or gains one for the battle, up to 5.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [cursed-mask]
        cost: 60
        bound: true
        buyers: warband.cursed-cavalcade
        users: hero
        reacts:
          - event: fells
            when: on-table
            do: {if: wounds < W, then: {gain: {wounds: 1}}, else: {boost: {W: 1}, when: W < 5}}

      item.faceless-mask:
        name: Faceless mask
        summary: Once a battle, only those who are immune to psychology may intercept his charge.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [cursed-mask]
        cost: 30
        bound: true
        buyers: warband.cursed-cavalcade
        users: hero
        reacts:
          - event: declares-charge
            uses: 1
            do: {may: stare down any interceptor?, do: {give: condition.faceless-stare, until: turn-ends}}
      condition.faceless-stare:
        summary: Only those who are immune to psychology may intercept his charge.
        modifiers:
          - stat: shielded
            add: 1
            when: [action.charge, reacting, not enemy.has.immune-to-psychology]
            label: None dare stop the faceless mask

      item.plague-doctor-mask:
        name: Plague doctor mask
        summary: >-
          Once a battle, a shot at every enemy within 3" at S1. Each turn that he waits adds 1 to
          both, up to 7" and S5.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [cursed-mask]
        cost: 45
        bound: true
        buyers: warband.cursed-cavalcade
        users: is.twisted-scholar
      action.black-cloud:
        name: Loose the black cloud
        summary: A shot at every enemy near him, which is stronger and reaches farther in each turn.
        stage: shots
        open_to: has.plague-doctor-mask
        uses: 1
        bars:
          down: {when: down, because: He is not standing}
          spent: {when: shot-spent, because: He has shot or cast already}
        do:
          - {roll: "min(turn, 5)", as: potency}
          - {roll: potency + 2, as: spread}
          - {hit: 1, strength: potency, to_hit: BS, to: each enemy within spread}

      item.evil-jester-mask:
        name: Evil jester mask
        summary: For each battle he is stupid on 1, hates everyone on 2-5, and is frenzied on 6.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [cursed-mask]
        cost: 70
        bound: true
        buyers: warband.cursed-cavalcade
        users: hero
        reacts:
          - event: battle-begins
            do:
              roll: D6
              rows: {1: {give: ability.stupidity}, 2-5: {give: ability.hatred}, 6: {give: ability.frenzy}}

      sample.cursed-cavalcade:
        name: The Last Masquerade
        warriors:
          - {name: Baroness Ottilie, type: cavalcade-aristocrat, gear: [sword, cavalcade-misericordia, bird-of-prey, sun-king-mask]}
          - {name: Ritter Falk, type: cavalcade-companion, gear: [sword, cavalcade-misericordia, fish-head-mask]}
          - {name: Junker Emmerich, type: cavalcade-companion, gear: [sword, cavalcade-misericordia, evil-jester-mask]}
          - {name: Doktor Quell, type: twisted-scholar, gear: [hammer, plague-doctor-mask], traits: [mutation.cavalcade-chronicler]}
          - {name: Pale Fridolin, type: cursed-piper, gear: [hammer, silver-death-mask]}
          - {name: The Footmen, type: cavalcade-thrall, count: 3, gear: [mace]}
          - {name: The Leopards, type: cavalcade-wild-beast, count: 2}
