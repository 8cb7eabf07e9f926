rules:
  lustrian-reavers:
    title: Lustrian Reavers
    summary: A few irreplaceable veterans of the jungle, and the Prospects who hope to succeed them.
    credit: Tuomas Pirinen
    supplement: true
    rulings:
      - The Beastmaster has Initiative 4. One transcription gives 3.
      - The Jungle Shadow passes his tests to climb and jump. One transcription gives only a re-roll.
      - The first Hero to be hired leads, until his player makes another the leader.
      - >-
        A Hero's starting equipment is never lost, sold or handed on, and takes none of his two places
        for weapons. His successor is given the same, and whatever else he had goes to the stash.
      - A Lizardman sword is bought as a sword of its own, at the price of the upgrade.
      - The hawk strikes in the shooting phase, on the Beastmaster's WS.
      - The Trapmaster never sets off his own traps.
      - War Beasts may join at any time, and not only as the warband is raised or to replace the dead.
      - A misericordia re-rolls a failure to wound, in place of the better of two dice.
    add:
      list.lustrian-reavers:
        name: Lustrian Reavers
        summary: Five costly Heroes who come ready armed, and can each be hired only once.
        aka: [Reavers]
        grade: 1c
        publication: Mordheim Facebook group
        tags: [unofficial, human, good]
        gold: 500
        min: 3
        max: 10
        hires: is.ogre-bodyguard or is.tilean-marksman or is.big-game-hunter or dramatis-persona
        also_hires: is.dwarf-troll-slayer
        warriors: [
          reaver-conqueror, reaver-saurus-slayer, reaver-beastmaster, reaver-jungle-shadow,
          reaver-trapmaster, reaver-prospect, estalian-warhound, barbary-monkey,
        ]
        grants: [ability.rare-heroes]
        modifiers:
          - {stat: may-buy, set: 1, when: item.javelins or item.blowpipe}

      warrior.reaver-conqueror:
        name: Conqueror
        rank: hero
        max: 1
        cost: 150
        experience: 24
        profile: 4 4 3 4 4 2 3 2 7
        race: human
        equipment: [reaver-hero]
        skill_lists: [combat, strength]
        grants: [ability.conquerors-place, ability.reaver-survivor]

      warrior.reaver-saurus-slayer:
        name: Saurus Slayer
        rank: hero
        max: 1
        cost: 135
        experience: 20
        profile: 4 4 3 4 3 1 4 2 8
        race: human
        equipment: [reaver-hero]
        skill_lists: [combat, strength, speed]
        grants: [ability.saurus-slayers-place, ability.reaver-duellist]

      warrior.reaver-beastmaster:
        name: Reaver Beastmaster
        rank: hero
        max: 1
        cost: 90
        experience: 20
        profile: 4 4 4 4 3 1 4 1 8
        race: human
        equipment: [reaver-hero]
        skill_lists: [shooting, strength, speed]
        grants: [ability.beastmasters-place]

      warrior.reaver-jungle-shadow:
        name: Jungle Shadow
        rank: hero
        max: 1
        cost: 90
        experience: 20
        profile: 4 4 4 4 3 1 4 1 8
        race: human
        equipment: [reaver-hero]
        skill_lists: [shooting, academic, speed]
        grants: [
          ability.jungle-shadows-place, ability.reaver-silent-hunter, ability.surprise-attack, ability.canopy-walker,
        ]

      warrior.reaver-trapmaster:
        name: Trapmaster
        aka: [Trap Master]
        rank: hero
        max: 1
        cost: 140
        experience: 17
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [reaver-hero]
        skill_lists: [combat, shooting, academic]
        grants: [ability.trapmasters-place, ability.reaver-deadeye, ability.reaver-traps]

      warrior.reaver-prospect:
        name: Prospect
        rank: henchman
        max: 5
        cost: 35
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [reaver-prospect, reaver-hero]
        grants: [ability.promotion-only]

      warrior.estalian-warhound:
        name: Estalian Warhound
        tags: [dog, reaver-war-beast]
        rank: henchman
        max: 2
        cost: 25
        profile: 6 4 0 4 3 1 4 1 5
        grants: [ability.animal, ability.padded-hound]

      warrior.barbary-monkey:
        name: Barbary Monkey
        tags: [animal, reaver-war-beast]
        rank: henchman
        max: 1
        cost: 40
        profile: 6 4 0 3 3 1 5 2 6
        grants: [ability.no-experience, ability.monkeys-nimbleness]

      equipment.reaver-hero:
        name: Reaver Heroes
        items: [
          dagger, sword, mace, reaver-misericordia, double-handed-weapon, lance, javelins,
          throwing-knives, blowpipe, pistol, light-armour, shield, helmet, buckler, rope-and-hook,
          crimson-shade, dark-venom, net, warhorse, wardog, masterwork-heavy-armour, bec-de-corbin,
          heavy-armour, spear, hunting-rifle, firepots-miragliano, leaf-coat, lizardman-skin-cloak,
          reaver-skull-mask, lizardman-sword, slann-headdress, tilean-hunting-hawk,
        ]
        prices: {javelins: 10, blowpipe: 15, shield: 10, buckler: 10, wardog: 20}
        only:
          reaver-misericordia: hero
          double-handed-weapon: hero
          lance: hero
          javelins: hero
          throwing-knives: hero
          blowpipe: hero
          pistol: hero
          buckler: hero
          masterwork-heavy-armour: has.conquerors-place
          bec-de-corbin: has.conquerors-place
          heavy-armour: has.saurus-slayers-place or has.beastmasters-place or has.trapmasters-place
          spear: has.beastmasters-place
          hunting-rifle: has.trapmasters-place
          firepots-miragliano: has.trapmasters-place
          leaf-coat: has.trapmasters-place

      equipment.reaver-prospect:
        name: Prospects
        items: [dagger, sword, hammer, spear, short-bow, light-armour, shield, helmet]
        prices: {shield: 10}

      limit.reaver-gear:
        summary: A Reaver has only one of each piece of his special equipment.
        of: gear
        when: warband.lustrian-reavers
        counts: item.reaver-gear
        method: alike
        at_most: 1
      limit.reaver-war-beasts:
        summary: Two War Beasts at most, a hawk among them, and only with a Beastmaster.
        of: models
        when: warband.lustrian-reavers
        counts: is.reaver-war-beast or has.tilean-hunting-hawk
        at_most: 2
        per: has.beastmasters-place
      limit.jungle-mystic:
        summary: He becomes a wizard only once.
        of: mutations
        when: is.reaver-jungle-shadow
        counts: trait.jungle-mystic
        at_most: 1

      ability.rare-heroes:
        name: Rare Heroes
        summary: >-
          Each sort of Hero is hired only once. When he is lost the warband keeps his gear, and a
          Prospect may take his place.
        modifiers:
          - stat: not-for-hire
            add: 1
            label: Only a Prospect can take the place of a lost Hero
            when:
              any:
                - [is.reaver-conqueror, has.had-a-conqueror]
                - [is.reaver-saurus-slayer, has.had-a-saurus-slayer]
                - [is.reaver-beastmaster, has.had-a-beastmaster]
                - [is.reaver-jungle-shadow, has.had-a-jungle-shadow]
                - [is.reaver-trapmaster, has.had-a-trapmaster]
        reacts:
          - event: after-battle
            for: warband
            order: -10
            do:
              - {give: condition.had-a-conqueror, when: [friend.has.conquerors-place, not has.had-a-conqueror]}
              - give: condition.had-a-saurus-slayer
                when: [friend.has.saurus-slayers-place, not has.had-a-saurus-slayer]
              - give: condition.had-a-beastmaster
                when: [friend.has.beastmasters-place, not has.had-a-beastmaster]
              - give: condition.had-a-jungle-shadow
                when: [friend.has.jungle-shadows-place, not has.had-a-jungle-shadow]
              - give: condition.had-a-trapmaster
                when: [friend.has.trapmasters-place, not has.had-a-trapmaster]
          - {event: leaves, id: gear-kept, order: 100, when: hero, do: {discard: all, stash: true}}
      condition.had-a-conqueror: {name: Conqueror hired, summary: No other can be hired.}
      condition.had-a-saurus-slayer: {name: Saurus Slayer hired, summary: No other can be hired.}
      condition.had-a-beastmaster: {name: Beastmaster hired, summary: No other can be hired.}
      condition.had-a-jungle-shadow: {name: Jungle Shadow hired, summary: No other can be hired.}
      condition.had-a-trapmaster: {name: Trapmaster hired, summary: No other can be hired.}

      ability.promotion-only:
        name: Promotion Only
        summary: He becomes a Hero only by taking the place of one who is lost.
        modifiers:
          - {stat: promotable, at_most: 0}
          # One who has been promoted no longer counts as a Prospect.
          - {stat: max-of-type, add: 1, when: [friend.has.conquerors-place, not friend.is.reaver-conqueror]}
          - {stat: max-of-type, add: 1, when: [friend.has.saurus-slayers-place, not friend.is.reaver-saurus-slayer]}
          - {stat: max-of-type, add: 1, when: [friend.has.beastmasters-place, not friend.is.reaver-beastmaster]}
          - {stat: max-of-type, add: 1, when: [friend.has.jungle-shadows-place, not friend.is.reaver-jungle-shadow]}
          - {stat: max-of-type, add: 1, when: [friend.has.trapmasters-place, not friend.is.reaver-trapmaster]}
        reacts:
          - event: before-trading
            when: &vacancy
              - henchman
              - any:
                  - &conqueror [has.had-a-conqueror, not friend.has.conquerors-place]
                  - &slayer [has.had-a-saurus-slayer, not friend.has.saurus-slayers-place]
                  - &beastmaster [has.had-a-beastmaster, not friend.has.beastmasters-place]
                  - &shadow [has.had-a-jungle-shadow, not friend.has.jungle-shadows-place]
                  - &trapmaster [has.had-a-trapmaster, not friend.has.trapmasters-place]
            do: &step-up {may: take the place of a lost Hero?, do: promote}
          - {event: hired, id: newcomer, when: *vacancy, do: *step-up}
          - event: promoted
            id: place
            do:
              - {discard: all, stash: true}
              - choose:
                  Conqueror:
                    - {give: ability.conquerors-place, when: *conqueror}
                    - {give: ability.reaver-survivor}
                    - {give: item.masterwork-heavy-armour, bound: true}
                    - {give: item.bec-de-corbin, bound: true}
                    - {give: item.helmet, bound: true}
                  Saurus Slayer:
                    - {give: ability.saurus-slayers-place, when: *slayer}
                    - {give: ability.reaver-duellist}
                    - {give: item.heavy-armour, bound: true}
                    - {give: item.reaver-misericordia, bound: true}
                    - {give: item.sword, number: 2, bound: true}
                    - {give: item.helmet, bound: true}
                  Beastmaster:
                    - {give: ability.beastmasters-place, when: *beastmaster}
                    - {give: item.heavy-armour, bound: true}
                    - {give: item.spear, bound: true}
                    - {give: item.sword, bound: true}
                  Jungle Shadow:
                    - {give: ability.jungle-shadows-place, when: *shadow}
                    - {give: ability.reaver-silent-hunter}
                    - {give: ability.surprise-attack}
                    - {give: ability.canopy-walker}
                    - {give: item.javelins, bound: true}
                    - {give: item.light-armour, bound: true}
                    - {give: item.dagger, bound: true}
                  Trapmaster:
                    - {give: ability.trapmasters-place, when: *trapmaster}
                    - {give: ability.reaver-deadeye}
                    - {give: ability.reaver-traps}
                    - {give: item.heavy-armour, bound: true}
                    - {give: item.sword, bound: true}
                    - {give: item.hunting-rifle, bound: true}
                    - {give: item.firepots-miragliano, bound: true}
                    - {give: item.leaf-coat, bound: true}

      ability.conquerors-place:
        name: Conqueror
        summary: He comes with masterwork heavy armour, a bec de corbin and a helmet.
        modifiers:
          - {stat: free-items, add: 1, when: item.masterwork-heavy-armour or item.bec-de-corbin or item.helmet}
      ability.reaver-survivor:
        name: Survivor
        summary: >-
          While he stands, out of action counts as stunned. His first death is Multiple Injuries
          instead.
        reacts:
          - {event: about-to-fall, when: standing, do: [{become: stunned}, cancel]}
          - event: injury-result
            id: cheats-death
            order: 10
            when: [result.dead, not has.conqueror-spared]
            do: [{give: condition.conqueror-spared}, {instead: outcome.multiple-injuries}]
      condition.conqueror-spared: {name: Has cheated death, summary: His next death is his last.}

      ability.saurus-slayers-place:
        name: Saurus Slayer
        summary: He comes with heavy armour, a misericordia, two swords and a helmet.
        modifiers:
          - {stat: free-items, add: 1, when: item.heavy-armour or item.reaver-misericordia or item.helmet}
          - {stat: free-items, add: 2, when: item.sword}
      ability.reaver-duellist:
        name: Duellist
        summary: Against a single opponent, he re-rolls misses in the first round.
        modifiers: [{stat: hit-reroll, set: 6, when: [melee, first-round, not outnumbered]}]

      ability.beastmasters-place:
        name: Reaver Beastmaster
        summary: >-
          He comes with heavy armour, a spear and a sword. The warband may have two War Beasts, which
          use his Ld within 6".
        modifiers:
          - {stat: free-items, add: 1, when: item.heavy-armour or item.spear or item.sword}
          - {stat: leadership-range, set: 6, when: enemy.is.reaver-war-beast}
      ability.padded-hound: {name: Padded Armour, summary: A 5+ armour save., sets: {armour-save: 2}}
      ability.monkeys-nimbleness:
        name: Nimble
        summary: >-
          It climbs with no test, re-rolls failed diving charges, and has a 5+ save against every wound.
        sets: {ward-save: 2}
        modifiers:
          - {stat: test-passes, set: 1, when: test.climb}
          - {stat: test-reroll, set: 1, when: test.dive}

      ability.jungle-shadows-place:
        name: Jungle Shadow
        summary: He comes with javelins, two daggers and, unless he is a wizard, light armour.
        modifiers:
          - {stat: free-items, add: 1, when: item.javelins or item.dagger}
          - {stat: free-items, add: 1, when: [item.light-armour, not has.jungle-mystic]}
      mutation.jungle-mystic:
        name: Jungle Mystic
        summary: He is a wizard, with one spell of Lesser Magic, and brings no light armour.
        cost: 30
        bodily: false
        heading: Calling
        buyers: is.reaver-jungle-shadow
        grants: [ability.lesser-magic]
      ability.reaver-silent-hunter:
        name: Silent Hunter
        summary: He is hidden whenever he ends his turn against scenery, unless he has cast a spell.
        reacts:
          - {event: casts, id: seen, do: {give: condition.shadow-seen, until: his-next-turn, quiet: true}}
          - {event: battle-begins, id: first, when: concealed, do: {mark: hidden}}
          - event: turn-ends
            when: [not hidden, not engaged, not fleeing, not has.shadow-seen, concealed]
            do: {mark: hidden}
      condition.shadow-seen: {name: Given away, summary: His spell has shown where he is.}
      ability.surprise-attack:
        name: Surprise Attack (not enforced)
        summary: He re-rolls misses against an enemy whose back is turned.
        tags: [not-enforced]
      ability.canopy-walker:
        name: Canopy Walker
        summary: He passes every test to climb, to jump and to stay on a ledge.
        modifiers:
          - {stat: test-passes, set: 1, when: test.climb or test.jump or test.dive or test.edge}

      ability.trapmasters-place:
        name: Trapmaster
        summary: He comes with heavy armour, a sword, a hunting rifle, firepots and a leaf coat.
        modifiers:
          - stat: free-items
            add: 1
            when:
              any: [item.heavy-armour, item.sword, item.hunting-rifle, item.firepots-miragliano, item.leaf-coat]
      ability.reaver-deadeye:
        name: Deadeye
        summary: No penalty for long range.
        modifiers:
          - {stat: to-hit, add: 1, stacking: long-range, when: [shooting, long-range, not item.quick-to-aim]}
      ability.reaver-traps:
        name: Traps
        summary: >-
          He has one trap for each battle, and up to five more at 5 gc each. In place of a shot he lays
          one and a decoy within 3". It deals D3 S5 hits to a model who comes within 2".
        grants: [ability.traps-laid-apart]
        reacts:
          - event: battle-begins
            do:
              choose:
                No more traps: []
                One more: [{spend: {gold: 5}}, {gain: {pool.reaver-traps: 1}}]
                Two more: [{spend: {gold: 10}}, {gain: {pool.reaver-traps: 2}}]
                Three more: [{spend: {gold: 15}}, {gain: {pool.reaver-traps: 3}}]
                Four more: [{spend: {gold: 20}}, {gain: {pool.reaver-traps: 4}}]
                Five more: [{spend: {gold: 25}}, {gain: {pool.reaver-traps: 5}}]
      ability.traps-laid-apart:
        name: Laying Traps (not enforced)
        summary: A trap or a decoy goes at least 3" from every other model.
        tags: [not-enforced]
      pool.reaver-traps: {name: Traps, of: ability.reaver-traps, points: 1}
      action.lay-a-trap:
        like: action.shoot
        name: Lay a trap
        summary: He puts a trap and a decoy within 3".
        tags=: []
        open_to: [has.reaver-traps, not has.out-of-traps]
        suggested: false
        do:
          - {lose: {pool.reaver-traps: 1}}
          - {place: reaver-trap, within: 3}
          - {place: reaver-decoy, within: 3}
          - {give: condition.out-of-traps, when: pool.reaver-traps = 0, quiet: true}
      condition.out-of-traps: {summary: He has laid his last trap.}
      marker.reaver-trap: {name: Trapmaster's trap, tags: [trap], range: 2, do: {hit: D3, strength: 5}}
      marker.reaver-decoy: {name: Trapmaster's decoy, range: 2, do: {say: "{he} finds only a decoy."}}

      item.masterwork-heavy-armour:
        name: Masterwork heavy armour
        summary: Saves on 4+. -1 M.
        tags: [armour, body-armour, any-heavy-armour]
        slot: armour
        sets: {armour-save: 3}
        modifiers: [{stat: M, add: -1, when: not mounted}]

      item.bec-de-corbin:
        name: Bec de corbin
        summary: +1 S, and stuns on 2-4. Takes both hands, and strikes first when he is charged.
        tags: [two-handed, bludgeoning, polearm, reaver-gear]
        slot: melee
        adds: {hit-strength: 1}
        grants: [ability.concussion]
        modifiers: [{stat: strike-rank, set: 1, when: charged}]

      item.firepots-miragliano:
        name: Firepots Miragliano
        summary: >-
          8", S2, with no penalty for range. One who is hit must roll under his Initiative, or neither
          charge nor shoot in his next turn.
        aka: [firepots]
        tags: [thrown, fire]
        slot: missile
        sets: {range: 8, hit-strength: 2}
        modifiers: [{stat: to-hit, add: 1, stacking: long-range, when: long-range}]
        reacts:
          - event: hits
            when: [item.firepots-miragliano, other.on-table]
            do: {test: I, modifier: -1, to: other, failed: {give: condition.smoke-blind, until: his-next-turn-ends}}
      condition.smoke-blind:
        name: Blinded by smoke
        summary: He cannot charge or shoot.
        modifiers:
          - {stat: barred, add: 1, when: action.charge or action.shoot, label: He is blinded by smoke}

      item.leaf-coat:
        name: Leaf coat
        summary: Shots at the wearer are at -1 to hit, as with an Elven cloak.
        tags: [reaver-gear]
        modifiers: [{stat: enemy-to-hit, add: -1, when: [shooting, not has.elven-cloak]}]

      item.reaver-misericordia:
        like: item.dagger
        name: Reaver misericordia
        summary: The enemy saves at +1. It re-rolls failures to wound an enemy who is knocked down.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [one-handed, bladed, any-knife]
        slot: melee
        cost: 10
        buyers: warband.lustrian-reavers
        modifiers: [{stat: wound-reroll, set: 6, when: enemy.down}]

      item.lizardman-skin-cloak:
        name: Lizardman skin cloak
        summary: A 6+ save that nothing modifies.
        aka: [Lizardmen skin cloak]
        grade: 1c
        publication: Mordheim Facebook group
        tags: [reaver-gear]
        cost: 10
        buyers: warband.lustrian-reavers
        users: has.saurus-slayers-place
        sets: {ward-save: 1}

      item.reaver-skull-mask:
        name: Skull mask
        summary: The wearer causes fear.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [reaver-gear]
        cost: 15
        buyers: warband.lustrian-reavers
        users: has.saurus-slayers-place
        grants: [ability.fear]

      item.lizardman-sword:
        like: item.sword
        name: Lizardman sword
        summary: A sword whose poison gives +1 to wound.
        aka=: []
        grade: 1c
        publication: Mordheim Facebook group
        cost: 30
        buyers: warband.lustrian-reavers
        users: has.saurus-slayers-place
        modifiers:
          - {stat: to-wound, add: 1, when: not enemy.has.immune-to-poison}
          - {stat: poisonous, set: 1, when: not enemy.has.immune-to-poison}

      item.slann-headdress:
        name: Trophy Slann holy headdress
        summary: +2 to the armour save.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [reaver-gear]
        cost: 35
        buyers: warband.lustrian-reavers
        users: has.saurus-slayers-place
        adds: {armour-save: 2}

      item.tilean-hunting-hawk:
        name: Tilean hunting hawk
        summary: >-
          While he is out of combat, it makes one S4 attack on any enemy within 12" who is not hidden.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [reaver-gear, underling]
        slot: animal
        cost: 30
        places: 1
        profile: 12 4 0 4 3 0 5 1 0
        buyers: warband.lustrian-reavers
        users: has.beastmasters-place
      action.fly-the-hawk:
        name: Fly the hawk
        preposition: at
        summary: One S4 attack within 12". He may still shoot.
        tags: [aimed]
        stage: shots
        open_to: has.tilean-hunting-hawk
        target: enemy within 12 who not hidden
        sight: false
        free: true
        bars:
          down: {when: down, because: He is not standing}
          engaged: {when: engaged, because: He is in close combat}
        do: {hit: 1, strength: 4, to_hit: WS, to: other}

      sample.lustrian-reavers:
        name: The Last of the Esperanza
        warriors:
          - {name: Don Ramiro, type: reaver-saurus-slayer, gear: [lizardman-skin-cloak]}
          - {name: The Anvil, type: reaver-conqueror}
          - {name: Ximena, type: reaver-beastmaster}
          - {name: The Mastiffs, type: estalian-warhound, count: 2}
          - {name: Nuno, type: reaver-prospect, gear: [sword, hammer, short-bow, helmet]}
