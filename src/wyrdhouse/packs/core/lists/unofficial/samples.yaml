rules:
  unofficial-samples:
    title: Sample warbands of the unofficial lists
    summary: A legal starting warband for each of them, which spends nearly all its gold.
    add:
      sample.marauders-of-chaos:
        name: The Red Tide
        warriors:
          - {name: Hrothgar, type: marauder-chieftain, gear: [sword, axe, helmet]}
          - name: Yrsa
            type: marauder-seer
            gear: [hammer]
            traits: [mutation.mark-of-chaos-undivided, spell.word-of-pain]
          - {name: Skarr, type: marauder-champion, gear: [double-handed-weapon]}
          - {name: Varg, type: marauder-champion, gear: [hammer]}
          - {name: The Wretch, type: condemned}
          - {name: The Reavers, type: chaos-marauder, count: 3, gear: [hammer, hammer]}
          - {name: The Hounds, type: warhound-of-chaos, count: 3}

      sample.norse-explorers:
        name: The Sea Wolves
        warriors:
          - {name: Sigvard, type: jarl, gear: [sword, axe]}
          - {name: Bjarki, type: norse-berserker, gear: [axe, hammer]}
          - {name: Thyra, type: norse-berserker, gear: [flail]}
          - {name: Greymane, type: ulfwerenar}
          - {name: Leif, type: bondsman, gear: [hammer]}
          - {name: Asta, type: bondsman, gear: [hammer]}
          - {name: The Oarsmen, type: norse-marauder, count: 3, gear: [hammer]}
          - {name: The Scout, type: norse-hunter, gear: [javelins]}
          - {name: The Pack, type: norse-wolf, count: 3}

      sample.dark-elves:
        name: The Black Sails
        warriors:
          - {name: Veleth, type: high-born, gear: [sword, repeater-crossbow]}
          - {name: Korhal, type: beastmaster, gear: [beastlash]}
          - {name: Sarath, type: fellblade, gear: [halberd]}
          - {name: Ilyra, type: fellblade, gear: [sword]}
          - {name: Morwen, type: dark-elf-sorceress, traits: [spell.doombolt]}
          - {name: The Crew, type: corsair, count: 2, gear: [axe]}
          - {name: The Shadow, type: shade, gear: [repeater-crossbow]}
          - {name: The Cold One, type: cold-one-beasthound}

      sample.merchant-caravans:
        name: The Silk Road Company
        warriors:
          - {name: Marco, type: merchant, gear: [pistol, trade-wagon]}
          - {name: Pia, type: caravan-apprentice, gear: [sword]}
          - {name: Wei, type: knights-vanguard, gear: [dragon-sword]}
          - {name: Lan, type: knights-vanguard, gear: [sword]}
          - {name: Zhou, type: caravan-magician, gear: [hammer], traits: [spell.fires-of-uzhul]}
          - {name: The Escort, type: sell-sword, count: 2, gear: [hammer]}
          - {name: The Lookout, type: caravan-marksman, gear: [crossbow]}
          - {name: The Heavy, type: blackguard, gear: [double-handed-weapon]}

      sample.restless-dead:
        name: The Barrow Host
        warriors:
          - name: Nekhren
            type: liche
            gear: [helmet]
            traits: [spell.lifestealer, spell.living-horror]
          - {name: Osric, type: restless-necromancer, gear: [mace], traits: [spell.lifestealer]}
          - {name: The First Guard, type: grave-guard, gear: [halberd]}
          - {name: The Second Guard, type: grave-guard, gear: [sword, shield]}
          - {name: The Third Guard, type: grave-guard, gear: [sword, shield]}
          - {name: The Barrow-Born, type: wight, count: 2, gear: [axe]}
          - {name: The Bones, type: skeleton, count: 3, gear: [mace]}
          - {name: The Shamblers, type: zombie, count: 2}

      sample.kurgan-marauders: {like: sample.marauders-of-chaos, name: The Steppe Wind}
      sample.hung-marauders: {like: sample.marauders-of-chaos, name: The Eastern Horde}
