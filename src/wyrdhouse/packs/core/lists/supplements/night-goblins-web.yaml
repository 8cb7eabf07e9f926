rules:
  night-goblins-web:
    title: Night Goblins (web)
    summary: The later Night Goblins, with a Squig Herder, a Great Squig and fungus brews.
    credit: A fan list from the web
    supplement: true
    rulings:
      - Fungus Brew is made from mushrooms in the stash, as the warband musters.
      - Once the warband is raised, Mad Cap Mushrooms cost it 25 gc, as they do an Orc Mob.
      - A Snotling's half point of experience is a whole one on 4+.
      - A Trained Squig is hired as a type of its own, once the Herder knows Trainin'.
      - >-
        A ridden Squig and its rider stay two models, and he goes wherever it does. Whether it bucks
        is rolled apart from its move.
      - A wild Great Squig's "hit" on the scatter die is a 5+.
    add:
      list.night-goblins-web:
        name: Night Goblins (web)
        summary: Cheap and many, with tamed Squigs, fungus brews and their own magic.
        aka: [Night Goblins web, Web Night Goblins, Night Goblins]
        grade: 1c
        publication: Web
        tags: [unofficial, greenskin, night-goblin-lists, evil]
        gold: 500
        min: 3
        max: 20
        hires: >-
          is.pit-fighter or is.ogre-bodyguard or is.warlock or is.witch or names.greenskin or
          dramatis-persona
        warriors: [
          web-goblin-boss, squig-herder, web-goblin-goon, web-goblin-shaman, web-goblin-warrior,
          web-goblin-fanatic, web-goblin-squig, trained-squig, web-goblin-snotling, great-squig,
          troll,
        ]
        modifiers:
          - {stat: may-pick-list, at_most: 0, when: picking.strength or picking.squig-herder}
          - {stat: may-use, add: 1, when: [henchman, is.web-goblin-warrior, item.net]}
          - {stat: price, add: 5, when: [is.web-goblin-warrior, item.spear, not starting, not leader]}
          - {stat: price, at_least: 25, when: [item.mad-cap-mushrooms, not starting]}
        reacts:
          - event: succession
            id: da-biggest-boss
            do: {give: skill-list.strength}
          - event: after-battle
            id: spoiled-mushrooms
            for: warband
            do: {discard: item.fresh-mad-caps, to: stash}

      warrior.web-goblin-boss:
        name: Boss
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 45
        experience: 17
        profile: 4 3 4 3 3 1 4 1 7
        race: goblin
        equipment: [web-goblin-hero]
        skill_lists: [combat, shooting, strength, speed, night-goblins-web]
        grants: [ability.hate-stunties, ability.night-goblin-fears-elves, ability.mad-cap-master]

      warrior.squig-herder:
        name: Squig Herder
        rank: hero
        max: 1
        cost: 35
        experience: 6
        profile: 4 3 3 3 3 1 4 1 6
        race: goblin
        equipment: [web-goblin-hero]
        skill_lists: [combat, speed, night-goblins-web, squig-herder]
        grants: [
          ability.hate-stunties, ability.night-goblin-fears-elves, ability.mad-cap-master,
          ability.handle-squigs, ability.master-herder,
        ]

      warrior.web-goblin-goon:
        name: Goon
        aka: [Goonz]
        rank: hero
        max: 3
        cost: 20
        experience: 4
        profile: 4 3 3 3 3 1 3 1 6
        race: goblin
        equipment: [web-goblin-hero]
        skill_lists: [combat, shooting, speed, night-goblins-web]
        grants: [ability.hate-stunties, ability.night-goblin-fears-elves, ability.mad-cap-master]

      warrior.web-goblin-shaman:
        name: Shaman
        rank: hero
        max: 1
        cost: 25
        experience: 6
        profile: 4 2 3 3 3 1 4 1 6
        race: goblin
        equipment: [web-goblin-hero]
        skill_lists: [academic, speed, night-goblins-web]
        grants: [
          ability.hate-stunties, ability.night-goblin-fears-elves, ability.mad-cap-master,
          ability.goblin-magic, ability.fungus-brew,
        ]

      warrior.web-goblin-warrior:
        name: Night Goblin Warrior
        aka: [Night Goblin, Warrior]
        rank: henchman
        cost: 15
        profile: 4 2 3 3 3 1 3 1 5
        race: goblin
        equipment: [web-goblin-henchman]
        grants: [
          ability.animosity, ability.hate-stunties, ability.night-goblin-fears-elves,
          ability.mad-cap-master,
        ]

      warrior.web-goblin-fanatic:
        name: Night Goblin Fanatic
        aka: [Fanatic]
        rank: henchman
        max: 3
        cost: 20
        profile: 4 3 3 3 3 1 3 1 5
        race: goblin
        equipment: [web-goblin-fanatic]
        grants: [ability.mad-cap-addict, ability.never-hero, ability.mad-cap-master]

      warrior.web-goblin-squig:
        like: warrior.cave-squig
        name: Cave Squig
        tags: [cave-squig, squig]
        grants=: [
          ability.bouncing-beast, ability.no-experience, ability.squig-movement, ability.minderz,
          ability.just-squigs,
        ]

      warrior.trained-squig:
        like: warrior.cave-squig
        name: Trained Squig
        aka=: []
        tags: [cave-squig, squig]
        max: 1
        grants=: [
          ability.bouncing-beast, ability.never-hero, ability.squig-movement, ability.minderz,
          ability.just-squigs, ability.herders-guard,
        ]

      warrior.great-squig:
        name: Great Squig
        tags: [squig]
        rank: henchman
        max: 1
        cost: 210
        profile: 10 4 0 5 5 3 4 3 5
        rolled: {M: 3D6}
        grants: [
          ability.bouncing-beast, ability.no-experience, ability.large, ability.fear,
          ability.great-squig-movement, ability.minderz, ability.great-squig-wild,
        ]

      warrior.web-goblin-snotling:
        name: Snotling
        tags: [snotling, greenskin, underling]
        rank: henchman
        max: 5
        cost: 10
        profile: 4 2 2 2 2 1 3 1 4
        equipment: [pointy-stick]
        grants: [
          ability.snotling-five-as-one, ability.snotling-weedy, ability.web-snotling-dodgy,
          ability.web-snotling-insignificant, ability.no-experience,
        ]

      equipment.web-goblin-hero:
        name: Night Goblin Heroes
        items: [
          dagger, club, sword, spear, halberd, double-handed-weapon, boss-pole, poison-daggers,
          short-bow, sling, throwing-knives, shield, helmet, light-armour, net, mad-cap-mushrooms,
          squig-prodder,
        ]
        prices: {mad-cap-mushrooms: 15}

      equipment.web-goblin-henchman:
        name: Night Goblin henchmen
        items: [
          dagger, club, sword, spear, short-bow, shield, light-armour, net, mad-cap-mushrooms,
          squig-prodder,
        ]
        prices: {spear: 5, mad-cap-mushrooms: 15}

      equipment.web-goblin-fanatic:
        name: Fanatic
        items: [double-handed-weapon, ball-and-chain, poison-daggers, mad-cap-mushrooms]
        prices: {mad-cap-mushrooms: 15}

      limit.great-squig-or-troll:
        summary: The warband may have a Great Squig or a Troll, but not both.
        of: models
        when: warband.night-goblins-web
        counts: is.great-squig or is.troll
        at_most: 1

      limit.five-squigs:
        summary: The warband may have five Cave Squigs, counting a trained one.
        of: models
        when: [warband.night-goblins-web, friend.is.trained-squig]
        counts: is.cave-squig
        at_most: 5

      ability.night-goblin-fears-elves:
        name: Fear Elves
        summary: Fears Elves.
        modifiers: [{stat: fears, set: 1, when: enemy.is.elf}]

      ability.mad-cap-master:
        name: Mad Cap Master
        summary: If mushrooms have addled him, he is not stupid while more of them keep him frenzied.
        modifiers:
          - {stat: stupid, at_most: 0, when: [has.mushroom-addled, has.mad-cap-mushrooms, not sobered]}

      ability.bouncing-beast:
        name: Bouncing Animal
        summary: An animal that may climb, but cannot use ladders.
        tags: [animal]
        sets: {no-ladders: 1}

      ability.just-squigs:
        name: Just Squigs
        summary: Counts as half a loss for Rout tests.
        modifiers: [{stat: casualty, at_most: 0.5}]

      ability.great-squig-movement:
        like: ability.squig-movement
        name: Movement
        summary: Moves 3D6", and never runs. Touching an enemy is a charge.

      ability.great-squig-wild:
        name: Wild
        summary: Once it has gone wild, on 5+ each turn it goes for the nearest model that it sees.
        reacts:
          - event: must-move
            order: -1
            when: [has.wild, not down, not fleeing, not engaged, not move-spent]
            do:
              roll: D6
              needs: 5
              passed:
                - tell: "{he} goes for the nearest model that it sees, friend or foe. Contact is a charge."
                  do:
                    - {engage: nearest model who in-sight, inches: M, as_charge: true}
                    - {move: M, toward: nearest model who in-sight, when: not engaged}
                - {mark: move-spent, quiet: true}

      ability.web-snotling-dodgy:
        name: Dodgy
        summary: Blows and shots at him are at -1 to hit.
        adds: {enemy-to-hit: -1}

      ability.web-snotling-insignificant:
        name: Insignificant
        summary: Shooters may ignore him, and felling him earns experience only on 4+.
        sets: {shooters-may-ignore: 1, enemy-experience-need: 4}

      ability.handle-squigs:
        name: Handle Squigs
        summary: Cave Squigs within 6" may use his Ld, or within 12" if he has a Squig prodder.
        modifiers:
          - {stat: leadership-range, at_least: 6, when: enemy.is.cave-squig}
          - {stat: leadership-range, at_least: 12, when: [enemy.is.cave-squig, has.squig-prodder]}

      ability.master-herder:
        name: Master Herder
        summary: In his recovery phase, a Ld test calms the wild Squigs within 6", or 12" with a prodder.
        reacts:
          - event: recovers
            when: [not down, count(friend who has.wild) > 0]
            do:
              - {if: has.squig-prodder, then: {roll: 12, as: herding}, else: {roll: 6, as: herding}}
              - test: Ld
                passed: {take: condition.wild, to: each friend within herding who has.wild}

      ability.fungus-brew:
        name: Fungus Brew
        summary: >-
          Before a battle he may brew up to three Mad Cap Mushrooms from the stash for a group of
          Warriors. Each rolls an effect, but a double spoils them all.
        reacts:
          - event: before-battle
            when: [not absent, stash.mad-cap-mushrooms > 0, friend.is.web-goblin-warrior]
            do:
              - choose:
                  No brew: {roll: 0, as: doses}
                  One mushroom: {roll: 1, as: doses}
                  Two mushrooms: {roll: 2, as: doses, when: stash.mad-cap-mushrooms > 1}
                  Three mushrooms: {roll: 3, as: doses, when: stash.mad-cap-mushrooms > 2}
              - when: doses > 0
                for: chosen henchman who is.web-goblin-warrior
                id: drinkers
                do:
                  - repeat: doses
                    do:
                      if: stash.fresh-mad-caps > 0
                      then: {take: item.fresh-mad-caps, to: stash}
                      else: {take: item.mad-cap-mushrooms, to: stash}
                  - {roll: D6, as: first, id: brew}
                  - {if: doses > 1, then: {roll: D6, as: second, id: brew}, else: {roll: 7, as: second}}
                  - {if: doses > 2, then: {roll: D6, as: third, id: brew}, else: {roll: 8, as: third}}
                  - if: first = second or first = third or second = third
                    then: {say: The brew is spoiled.}
                    else:
                      - {give: condition.brew-rowdy, until: 1 battles, when: first = 1 or second = 1 or third = 1}
                      - {give: condition.brew-dizzy, until: 1 battles, when: first = 2 or second = 2 or third = 2}
                      - {give: condition.brew-fearless, until: 1 battles, when: first = 3 or second = 3 or third = 3}
                      - {give: condition.brew-numbed, until: 1 battles, when: first = 4 or second = 4 or third = 4}
                      - {give: condition.brew-belligerent, until: 1 battles, when: first = 5 or second = 5 or third = 5}
                      - {give: condition.brew-loony, until: 1 battles, when: first = 6 or second = 6 or third = 6}

      condition.brew-rowdy:
        name: Rowdy
        summary: Animosity strikes him on 1-2.
        sets: {quarrelsome: 1}
        reacts:
          - {event: musters, id: replaces, do: {take: ability.animosity, quiet: true}}
          - event: turn-begins
            order: 20
            when: [not engaged, not down, not fleeing, stat.quarrelsome > 0]
            do: {roll: D6, rows: {1-2: {use: mood-table.animosity}}}
      condition.brew-dizzy: {name: Dizzy, summary: -1 I., adds: {I: -1}}
      condition.brew-fearless:
        name: Fearless
        summary: Takes no fear or All Alone tests.
        sets: {ignores-fear: 1, ignores-all-alone: 1}
      condition.brew-numbed:
        name: Numbed
        summary: +1 to his save, which is never worse than 6+.
        adds: {armour-save: 1}
        sets: {least-save: 1}
      condition.brew-belligerent: {name: Belligerent, summary: Hates every enemy., sets: {hates: 1}}
      condition.brew-loony:
        name: Loony
        summary: Frenzied, and stupid once that ends.
        sets: {frenzied: 1}
        modifiers: [{stat: stupid, set: 1, when: sobered}]

      skill-list.night-goblins-web: {name: Night Goblin (web), special: true}
      skill-list.squig-herder: {name: Squig Herder, special: true}

      skill.fungus-farmer:
        name: Fungus Farmer
        summary: In place of a search for a rare item, he picks D3-1 Mad Cap Mushrooms for the next battle.
        lists: [night-goblins-web]

      errand.pick-mad-caps:
        name: Pick Mad Cap Mushrooms
        summary: D3-1 of them, for the next battle only.
        who: [has.fungus-farmer, unhurt]
        does: {items: {fresh-mad-caps: D3-1}}

      item.fresh-mad-caps:
        like: item.mad-cap-mushrooms
        name: Fresh Mad Caps
        summary: Mad Cap Mushrooms that keep for one battle, and cannot be sold.
        aka=: []
        tags+: [mad-cap-mushrooms]
        cost: null
        cost_dice: null
        rarity: null
        modifiers+: [{stat: used-up, set: 1, when: item.fresh-mad-caps}]

      skill.web-goblin-infiltrate:
        like: skill.infiltration
        name: Infiltrate
        aka: [Infiltration]
        lists: [night-goblins-web]

      skill.web-goblin-netter:
        name: Netter
        summary: He may use up his net to take D6" from a charge on him.
        lists: [night-goblins-web]
        reacts:
          - event: about-to-be-charged
            when: [has.net, not down, not engaged]
            do:
              may: throw his net at the charger?
              do:
                - {note: item-used, about: item.net}
                - {take: item.net, quiet: true}
                - {roll: D6, as: slowed, id: netter}
                - {cancel: true, when: count(other within other.charge-range - slowed) = 0}

      skill.web-goblin-sneaky-git:
        name: Sneaky Git
        summary: >-
          From hiding he charges an unseen enemy with no test. That enemy has half WS and I for the
          round, rounded up.
        lists: [night-goblins-web]
        modifiers:
          - {stat: blind-charge, set: 99, when: hidden}
          - {stat: test-passes, set: 1, when: [test.sense, hidden]}
        reacts:
          - event: turn-begins
            id: lurk
            when: hidden
            do: {give: condition.goblin-lurking, until: turn-ends, quiet: true}

      condition.goblin-lurking:
        name: Lurking
        summary: He began this turn in hiding, and surprises whomever he charges.
        reacts:
          - event: charges
            do:
              for: other
              do: {boost: {WS: 0 - down(WS / 2), I: 0 - down(I / 2)}, until: round-ends}

      skill.ride-squig:
        name: Ride Squig
        summary: >-
          He may ride one of the warband's Squigs, and goes where it does. If it bucks on a double he
          tests Strength, or falls for an S2 hit, as he does if it is stunned or out of action.
        lists: [night-goblins-web]
        grants: [ability.squig-shares-hits]
        reacts:
          - event: battle-begins
            when: [on-table, count(friend who is.squig and not has.ridden-squig) > 0]
            do:
              may: ride a Squig?
              do:
                - {give: condition.ridden-squig, to: chosen friend who is.squig and not has.ridden-squig}
                - give: condition.squig-rider
                - {move: 48, toward: friend who has.ridden-squig and not from-another.ridden-squig, id: mount}

      ability.squig-shares-hits:
        name: Hits on a ridden Squig (not enforced)
        summary: An attack on the pair strikes the rider on 1-2, and the Squig on 3-6.
        tags: [not-enforced]

      condition.squig-rider:
        name: Riding a Squig
        summary: He goes where his Squig does. A spear has +1 S on the charge.
        modifiers:
          - stat: barred
            add: 1
            when: [action.move or action.charge, not forced]
            label: He goes where his Squig does
          - {stat: hit-strength, add: 1, when: [item.any-spear, charging]}
        reacts:
          - {event: downed, when: becomes.stunned, do: {take: condition.squig-rider}}

      condition.ridden-squig:
        name: Ridden
        summary: A Goblin rides it, until he falls off.
        reacts:
          - event: turn-begins
            id: buck
            order: 10
            when: [not down, not engaged, count(giver who has.squig-rider and on-table) > 0]
            do:
              if: is.great-squig
              then: {roll: 3D6, id: buck, double: {use: outcome.squig-bucks}}
              else: {roll: 2D6, id: buck, double: {use: outcome.squig-bucks}}
          - event: moves
            id: carry
            do:
              for: giver who has.squig-rider and on-table
              do: {tell: "{he} goes with his Squig.", do: {move: 48, toward: other}}
          - event: charges
            id: charge
            do:
              for: giver who has.squig-rider and on-table
              do: {engage: nearest enemy within 3, inches: 4, as_charge: true}
          - event: downed
            id: stunned
            when: becomes.stunned
            do: {for: giver who has.squig-rider and on-table, do: {use: outcome.thrown-from-squig}}
          - event: fallen
            id: fallen
            do: {for: giver who has.squig-rider and on-table, do: {use: outcome.thrown-from-squig}}

      outcome.squig-bucks:
        name: The Squig bucks
        do:
          for: giver
          do: {roll: D6, id: grip, needs: S + 1, passed: {use: outcome.thrown-from-squig}}

      outcome.thrown-from-squig:
        name: Thrown
        do: [{take: condition.squig-rider}, {hit: 1, strength: 2, armour: false}]

      skill.gassy-squigs:
        name: Gassy Squigs
        summary: >-
          An untrained Cave Squig rolls for injury as it falls. On 1-2 it dies, and all within D6"
          take an S3 hit.
        lists: [squig-herder]
        reacts:
          - event: musters
            do: {give: condition.gassy, to: each friend who is.web-goblin-squig, quiet: true}

      condition.gassy:
        summary: As it goes out of action it bursts on 1-2, and otherwise recovers.
        reacts:
          - event: fallen
            do:
              - note: spared
              - roll: D6
                rows:
                  1-2:
                    - {roll: D6, as: blast, id: blast}
                    - {hit: 1, strength: 3, to: each model within blast}
                    - leave: dead

      skill.threaten-squigs:
        name: Threaten
        summary: Squigs within 6" may re-roll their Movement, or within 12" if he has a Squig prodder.
        lists: [squig-herder]
        grants: [aura.threaten-squigs, aura.threaten-with-prodder]

      aura.threaten-squigs:
        name: Threaten
        summary: Squigs within 6" may re-roll their Movement.
        gives: condition.threatened-squig
        range: 6
        affects: is.squig
        works: [not down, not has.squig-prodder]

      aura.threaten-with-prodder:
        like: aura.threaten-squigs
        name: Threaten with a prodder
        summary: Squigs within 12" may re-roll their Movement.
        range: 12
        works=: [not down, has.squig-prodder]

      condition.threatened-squig:
        name: Threatened
        summary: It may re-roll its Movement.
        reacts:
          - event: turn-begins
            order: 5
            when: [not down, not held-in-combat]
            do:
              may: roll its Movement again?
              usually_if: M < roster.M
              do: {roll-profile: M, held_as: rolled-pace, name: rolls}

      skill.squig-trainin:
        name: Trainin'
        summary: >-
          The warband may have a Trained Squig. If it is in hand when he falls, it leaves to guard
          him, and he is not robbed, captured or sold to the pits.
        aka: [Training]
        lists: [squig-herder]
        reacts:
          - event: fallen
            id: guard
            when: count(friend who is.trained-squig and not has.wild) > 0
            do: [{note: guarded-by-squig}, {remove: true, to: friend who is.trained-squig}]
          - event: injury-result
            id: guarded
            when: [result.left-behind, fact.guarded-by-squig > 0]
            do: {instead: outcome.full-recovery}

      fact.guarded-by-squig:
        name: Guarded by his Trained Squig
        asked_of: [[has.squig-trainin, friend.is.trained-squig]]

      ability.herders-guard:
        name: Trained
        summary: Gains experience, and dies only on a 1. It needs a Herder with Trainin', and is lost with him.
        adds: {recovery-roll: 1}
        modifiers:
          - stat: not-for-hire
            set: 1
            when: not friend.has.squig-trainin
            label: It needs a Squig Herder who knows Trainin'
        reacts:
          - event: before-trading
            when: not friend.has.squig-trainin
            do: {leave: lost with its Herder}

      sample.night-goblins-web:
        name: Da Toadstool Mob
        warriors:
          - {name: Skarnik, type: web-goblin-boss, gear: [boss-pole, short-bow, helmet]}
          - {name: Prodda, type: squig-herder, gear: [squig-prodder]}
          - {name: Oddgit, type: web-goblin-shaman, gear: [club], traits: [spell.gaze-of-mork]}
          - {name: Grub, type: web-goblin-goon, gear: [club, sling]}
          - {name: Zit, type: web-goblin-goon, gear: [club, sling]}
          - {name: Mangle, type: web-goblin-goon, gear: [halberd]}
          - {name: Da Stabbas, type: web-goblin-warrior, count: 5, gear: [spear]}
          - {name: Da Loons, type: web-goblin-fanatic, count: 2, gear: [double-handed-weapon, mad-cap-mushrooms]}
          - {name: Da Gobs, type: web-goblin-squig, count: 4}
