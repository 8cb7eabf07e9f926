rules:
  exploration-doubles:
    title: Doubles
    summary: What a pair of equal exploration dice turns up.
    add:
      find.well:
        summary: A Hero tests Toughness to fish out a shard, and is ill for a game if he fails.
        dice: 2
        face: 1
        does:
          to: hero
          test: T
          passed: {wyrdstone: 1}
          failed: {misses: 1}

      find.shop:
        summary: D6 gc, and on a 1 a lucky charm too.
        dice: 2
        face: 2
        does:
          chart:
            roll: D6
            rows:
              1: {gold: 1, items: {lucky-charm: 1}}
              2: {gold: 2}
              3: {gold: 3}
              4: {gold: 4}
              5: {gold: 5}
              6: {gold: 6}

      find.corpse:
        summary: A few coins, a weapon or armour.
        dice: 2
        face: 3
        does:
          chart:
            roll: D6
            rows:
              1-2: {gold: D6}
              3: {items: {dagger: 1}}
              4: {items: {axe: 1}}
              5: {items: {sword: 1}}
              6: {items: {light-armour: 1}}

      find.straggler:
        summary: A survivor, whom each warband uses in its own way.
        dice: 2
        face: 4
        does:
          first:
            - {when: warband.skaven, name: sold, gold: 2D6}
            - {when: warband.possessed, name: sacrificed, to: leader, experience: 1}
            - {when: [warband.undead, not warband.zombieless], name: raised, recruits: {zombie: 1}}
            - {name: questioned, warband_gains: [condition.stragglers-tale]}

      condition.stragglers-tale:
        name: Straggler's tale
        summary: At the next exploration, roll one more die and discard any one.
        tags: [next-exploration]
        adds: {exploration-spares: 1}

      find.overturned-cart:
        summary: A map, a purse or jewelled blades.
        dice: 2
        face: 5
        does:
          chart:
            roll: D6
            rows:
              1-2: {items: {mordheim-map: 1}}
              3-4: {gold: 2D6}
              5-6: {items: {sword: 1, dagger: 1}, upgrades: [jewelled]}

      find.ruined-hovels: {summary: D6 gc., dice: 2, face: 6, does: {gold: D6}}

  exploration-triples:
    title: Triples
    summary: What three equal exploration dice turn up.
    add:
      find.tavern:
        summary: The barrels fetch 4D6 gc if the leader keeps his men from them, or else D6.
        dice: 3
        face: 1
        does:
          first:
            - {when: {any: [warband.undead, warband.sigmarite]}, gold: 4D6}
            - {to: leader, test: Ld, passed: {gold: 4D6}, failed: {gold: D6}}

      find.smithy:
        summary: A weapon, or metal to sell.
        dice: 3
        face: 2
        does:
          chart:
            roll: D6
            rows:
              1: {items: {sword: 1}}
              2: {items: {double-handed-weapon: 1}}
              3: {items: {flail: 1}}
              4: {items: {halberd: D3}}
              5: {items: {lance: 1}}
              6: {gold: 2D6}

      find.prisoners:
        summary: Captives of a cult, whom each warband uses in its own way.
        dice: 3
        face: 3
        does:
          first:
            - {when: warband.possessed, name: sacrificed, shared_experience: D3}
            - {when: [warband.undead, not warband.zombieless], name: raised, recruits: {zombie: D3}}
            - {when: warband.skaven, name: sold, gold: 3D6}
            - {name: freed, gold: 2D6, run: py:campaign.exploration.enlist_a_prisoner}

      find.fletcher:
        summary: Bows, crossbows or arrows.
        dice: 3
        face: 4
        does:
          chart:
            roll: D6
            rows:
              1-2: {items: {short-bow: D3}}
              3: {items: {bow: D3}}
              4: {items: {long-bow: D3}}
              5: {items: {hunting-arrows: 1}}
              6: {items: {crossbow: D3}}

      find.market-hall: {summary: 2D6 gc., dice: 3, face: 5, does: {gold: 2D6}}

      find.returning-a-favour:
        name: Returning a Favour
        summary: A Hired Sword joins without a fee. His upkeep falls due after the next battle.
        dice: 3
        face: 6
        does: {run: py:campaign.exploration.call_in_a_favour}

  exploration-fours:
    title: Four of a kind
    summary: What four equal exploration dice turn up.
    add:
      find.gunsmith:
        summary: Guns or powder.
        dice: 4
        face: 1
        does:
          chart:
            roll: D6
            rows:
              1: {items: {blunderbuss: 1}}
              2: {items: {pistol: 2}}
              3: {items: {duelling-pistol: 2}}
              4: {items: {handgun: D3}}
              5: {items: {superior-blackpowder: D3}}
              6: {items: {hunting-rifle: 1}}

      find.shrine:
        summary: 3D6 gc. Sisters and Witch Hunters have a weapon blessed, too.
        dice: 4
        face: 2
        does:
          gold: 3D6
          each: [{when: warband.sigmarite, do: {give: upgrade.blessed, id: blessing}}]

      find.townhouse: {summary: 3D6 gc., dice: 4, face: 3, does: {gold: 3D6}}

      find.armourer:
        summary: Shields, helmets or armour.
        dice: 4
        face: 4
        does:
          chart:
            roll: D6
            rows:
              1-2:
                choose:
                  - {name: Shields, items: {shield: D3}}
                  - {name: Bucklers, items: {buckler: D3}}
              3: {items: {helmet: D3}}
              4: {items: {light-armour: D3}}
              5: {items: {heavy-armour: D3}}
              6: {items: {ithilmar-armour: 1}}

      find.graveyard:
        summary: >-
          Sisters and Witch Hunters seal it, for D6 experience. Others may loot D6x10 gc, and are
          hated by the next of those whom they fight.
        dice: 4
        face: 5
        does:
          first:
            - {when: warband.sigmarite, name: sealed, shared_experience: D6}
            - choose:
                - {name: Loot it, gold: D6x10, warband_gains: [condition.grave-robbers]}
                - {name: Leave it be}

      condition.grave-robbers:
        summary: In the next game against Sisters or Witch Hunters, every enemy hates this warband.
        tags: [until-sigmarites]

      find.catacombs:
        summary: In the next battle, up to three warriors may come up from the tunnels.
        dice: 4
        face: 6
        does: {warband_gains: [condition.tunnels], battles: 1}

      condition.tunnels:
        summary: Up to three warriors, but no Rat Ogre or Possessed, may start in the tunnels.
        sets: {tunnel-places: 3}
        modifiers:
          - {stat: may-tunnel, set: 1, when: [not is.rat-ogre, not is.the-possessed]}

      condition.in-the-tunnels:
        summary: >-
          He deploys at the end of his side's first turn, at ground level and more than 8" from
          every enemy.
        sets: {deploys-late: 1}
        reacts:
          - {event: battle-begins, do: {remove: true, in_reserve: true}}
          - {event: waits, do: {deploy: on the ground and over 8 from enemies}}

      step.tunnels:
        {name: The tunnels, follows: muster, run: py:campaign.exploration.enter_the_tunnels}
    modifiers:
      - {stat: hates, set: 1, when: [warband.sigmarite, enemy.has.grave-robbers], label: Graveyard}

  exploration-fives:
    title: Five of a kind
    summary: What five equal exploration dice turn up.
    rulings:
      - The worth of quartz or a ruby is rolled when it is sold.
    add:
      find.moneylenders-house:
        name: Moneylender's House
        summary: D6x10 gc.
        dice: 5
        face: 1
        does: {gold: D6x10}

      find.alchemists-laboratory:
        name: Alchemist's Laboratory
        summary: 3D6 gc, and a notebook that opens the Academic skills to one Hero.
        dice: 5
        face: 2
        does: {gold: 3D6, each: [{outcome: study-the-notebook}]}

      outcome.study-the-notebook:
        name: Read the alchemist's notebook
        does: {to: hero, skill_lists: [academic]}

      find.jewelsmith:
        summary: Jewels to sell, or for a Hero to keep for +1 to his rolls for rare items.
        dice: 5
        face: 3
        does:
          chart:
            roll: D6
            rows:
              1-2:
                name: quartz
                choose:
                  - {name: Sell it for D6x5 gc, gold: D6x5}
                  - {name: Keep it, to: hero, carries: [quartz-stones]}
              3-4:
                name: an amethyst
                choose:
                  - {name: Sell it for 20 gc, gold: 20}
                  - {name: Keep it, to: hero, carries: [amethyst]}
              5:
                name: a necklace
                choose:
                  - {name: Sell it for 50 gc, gold: 50}
                  - {name: Keep it, to: hero, carries: [necklace]}
              6:
                name: a ruby
                choose:
                  - {name: Sell it for D6x15 gc, gold: D6x15}
                  - {name: Keep it, to: hero, carries: [ruby]}

      find.merchants-house:
        name: Merchant's House
        summary: 2D6x5 gc, or on a double a Freetraders' symbol instead.
        dice: 5
        face: 4
        does:
          do:
            roll: 2D6
            id: find/merchants-house
            rows: {2-12: {gain: {gold: rolled x 5}}}
            double: {give: item.freetraders-symbol, to: chosen hero, id: find/merchants-house/who}

      find.shattered-building:
        summary: D3 shards, and a wardog if the leader passes a Leadership test.
        dice: 5
        face: 5
        does:
          wyrdstone: D3
          each: [{to: leader, test: Ld, passed: {name: a wardog follows him, carries: [wardog]}}]

      find.entrance-to-the-catacombs:
        name: Entrance to the Catacombs
        summary: From now on, one exploration die may be re-rolled.
        dice: 5
        face: 6
        does: {when: not friend.has.catacomb-entrance, warband_gains: [ability.catacomb-entrance]}

      ability.catacomb-entrance:
        name: Entrance to the Catacombs
        summary: One exploration die may always be re-rolled.
        adds: {exploration-rerolls: 1}

  exploration-sixes:
    title: Six of a kind
    summary: What six equal exploration dice turn up.
    rulings:
      - Once all six artefacts have been found, that result gives nothing.
      - An artefact that was typed onto a roster counts as found only for that warband and its opponent.
    add:
      find.the-pit:
        name: The Pit
        summary: A Hero may go down for D6+1 shards. On a 1 he never comes back.
        dice: 6
        face: 1
        does:
          choose:
            - name: Send a Hero down
              to: hero
              chart: {roll: D6, rows: {1: {leaves: lost in the Pit, dies: true}, 2-6: {wyrdstone: D6+1}}}
            - name: Keep away

      find.hidden-treasure:
        summary: 5D6x5 gc, and a roll for each of seven treasures.
        dice: 6
        face: 2
        does:
          gold: 5D6x5
          each:
            - {name: wyrdstone, on: 4, wyrdstone: D3}
            - {name: a holy relic, on: 5, items: {holy-relic: 1}}
            - {name: heavy armour, on: 5, items: {heavy-armour: 1}}
            - {name: gems, on: 4, gold: D3x10}
            - {name: an Elven cloak, on: 5, items: {elven-cloak: 1}}
            - {name: a holy tome, on: 5, items: {holy-tome: 1}}
            - {name: a magical artefact, on: 5, outcome: magical-artefact}

      find.dwarf-smithy:
        summary: Dwarf-made weapons or armour.
        dice: 6
        face: 3
        does:
          chart:
            roll: D6
            rows:
              1: {items: {double-handed-weapon: D3}}
              2: {items: {heavy-armour: D3}}
              3: {items: {axe: 1}, upgrades: [gromril]}
              4: {items: {hammer: 1}, upgrades: [gromril]}
              5: {items: {double-handed-weapon: 1}, upgrades: [gromril]}
              6: {items: {gromril-armour: 1}}

      find.slaughtered-warband:
        summary: 3D6x5 gc, D6 daggers, and a roll for each of eight sorts of gear.
        dice: 6
        face: 4
        does:
          gold: 3D6x5
          items: {dagger: D6}
          each:
            - {name: light armour, on: 4, items: {light-armour: D3}}
            - {name: heavy armour, on: 5, items: {heavy-armour: 1}}
            - {name: a map, on: 4, items: {mordheim-map: 1}}
            - {name: halberds, on: 5, items: {halberd: D3}}
            - {name: swords, on: 3, items: {sword: D3}}
            - {name: shields, on: 2, items: {shield: D3}}
            - {name: bows, on: 4, items: {bow: D3}}
            - {name: helmets, on: 2, items: {helmet: D3}}

      find.fighting-arena:
        summary: A manual, worth 100 gc. A Hero who reads it may learn Combat skills and more WS.
        dice: 6
        face: 5
        does:
          choose:
            - {name: Sell it for 100 gc, gold: 100}
            - {name: A Hero reads it, outcome: study-the-manual}

      outcome.study-the-manual:
        name: Read the training manual
        does: {to: hero, skill_lists: [combat], gains: [ability.arena-training]}

      ability.arena-training:
        summary: His maximum WS is 1 higher.
        modifiers: [{stat: maximum, add: 1, when: characteristic.WS}]

      find.nobles-villa:
        name: Noble's Villa
        summary: Gold, Crimson Shade or a magical artefact.
        dice: 6
        face: 6
        does:
          chart:
            roll: D6
            rows:
              1-2: {gold: D6x10}
              3-4: {items: {crimson-shade: D6}}
              5-6: {name: a magical artefact, outcome: magical-artefact}

      outcome.magical-artefact:
        does:
          chart:
            roll: D6
            rows:
              1: {unique: true, items: {boots-and-rope-of-pieter: 1}}
              2: {unique: true, items: {misericordia: 1}}
              3: {unique: true, items: {attlas-plate-mail: 1}}
              4: {unique: true, items: {bow-of-seeking: 1}}
              5: {unique: true, items: {executioners-hood: 1}}
              6: {unique: true, items: {all-seeing-eye-of-numas: 1}}
