rules:
  samples:
    title: Sample warbands
    summary: A legal starting warband for each list, which spends nearly all its gold.
    add:
      sample.reikland:
        name: Altdorf Blades
        warriors:
          - {name: Greta, type: reikland-captain, gear: [sword, pistol, helmet]}
          - {name: Otto, type: reikland-champion, gear: [sword, mace, helmet]}
          - {name: Lutz, type: reikland-champion, gear: [sword, mace]}
          - {name: Pieter, type: reikland-youngblood, gear: [axe]}
          - {name: Anka, type: reikland-youngblood, gear: [axe]}
          - {name: The Longshots, type: reikland-marksman, count: 3, gear: [long-bow]}
          - {name: The Pikes, type: reikland-warrior, count: 2, gear: [spear, shield]}
          - {name: The Cudgels, type: reikland-warrior, count: 2, gear: [mace]}

      sample.middenheim:
        name: The Grey Wolves
        warriors:
          - {name: Ulfgar, type: middenheim-captain, gear: [sword, hammer, helmet]}
          - {name: Brun, type: middenheim-champion, gear: [double-handed-weapon, helmet]}
          - {name: Hagen, type: middenheim-champion, gear: [axe, hammer]}
          - {name: Welf, type: middenheim-youngblood, gear: [sword]}
          - {name: Runa, type: middenheim-youngblood, gear: [sword]}
          - {name: The Hunters, type: middenheim-marksman, count: 2, gear: [crossbow]}
          - {name: The Fangs, type: middenheim-swordsman, count: 2, gear: [sword, shield]}
          - {name: The Hammers, type: middenheim-warrior, count: 2, gear: [hammer, hammer]}

      sample.marienburg:
        name: The Gilded Company
        warriors:
          - name: Joost
            type: marienburg-captain
            gear: [sword, duelling-pistol, light-armour, helmet]
          - {name: Saskia, type: marienburg-champion, gear: [sword, buckler, helmet]}
          - {name: Willem, type: marienburg-champion, gear: [sword, buckler, helmet]}
          - {name: Daan, type: marienburg-youngblood, gear: [sword]}
          - {name: Lotte, type: marienburg-youngblood, gear: [axe]}
          - {name: The Bolts, type: marienburg-marksman, count: 3, gear: [crossbow]}
          - {name: The Dockers, type: marienburg-warrior, count: 4, gear: [mace, mace]}
          - {name: The Watch, type: marienburg-warrior, gear: [halberd]}

      sample.cult-of-the-possessed:
        name: Children of the Pit
        warriors:
          - {name: Malachar, type: magister, gear: [sword], traits: [spell.dark-blood]}
          - {name: The Vessel, type: the-possessed, traits: [mutation.tentacle]}
          - {name: Scuttle, type: mutant, gear: [mace], traits: [mutation.great-claw]}
          - {name: Weeper, type: mutant, gear: [axe], traits: [mutation.blackblood]}
          - {name: The Lost, type: darksoul, count: 2, gear: [flail]}
          - {name: The Faithful, type: cult-brethren, count: 2, gear: [mace]}

      sample.witch-hunters:
        name: The Purging Flame
        warriors:
          - {name: Aldous, type: witch-hunter-captain, gear: [sword, pistol]}
          - name: Father Emmerich
            type: warrior-priest
            gear: [hammer, shield]
            traits: [spell.soulfire]
          - {name: Kaspar, type: witch-hunter, gear: [crossbow]}
          - {name: Ilse, type: witch-hunter, gear: [sword, hammer]}
          - {name: Matthias, type: witch-hunter, gear: [sword, hammer]}
          - {name: The Penitent, type: flagellant, count: 3, gear: [flail]}
          - {name: The Hounds, type: warhound, count: 3}
          - {name: The Convert, type: zealot, gear: [mace]}

      sample.sisters-of-sigmar:
        name: Daughters of the Comet
        warriors:
          - name: Mother Adelheid
            type: matriarch
            gear: [sigmarite-warhammer, steel-whip, sling, helmet]
            traits: [spell.hammer-of-sigmar]
          - {name: Hildegard, type: sister-superior, gear: [sigmarite-warhammer, sling]}
          - {name: Walburga, type: sister-superior, gear: [sigmarite-warhammer, sling]}
          - {name: Irmgard, type: sister-superior, gear: [steel-whip, hammer, sling]}
          - {name: Odile, type: augur, gear: [sling]}
          - {name: The Sisters, type: sigmarite-sister, count: 4, gear: [hammer, hammer, sling]}
          - {name: The Novices, type: novice, count: 4, gear: [hammer, sling]}

      sample.undead:
        name: The Midnight Court
        warriors:
          - {name: Count Radu, type: vampire, gear: [sword, mace, helmet]}
          - {name: Mortimer, type: necromancer, gear: [spear], traits: [spell.call-of-vanhel]}
          - {name: Grub, type: dreg, gear: [mace]}
          - {name: Snivel, type: dreg, gear: [mace]}
          - {name: Igor, type: dreg, gear: [double-handed-weapon, helmet]}
          - {name: The Eaters, type: ghoul, count: 3}
          - {name: The Shamblers, type: zombie, count: 4}
          - {name: The Howler, type: dire-wolf}

      sample.skaven:
        name: The Silent Claw
        warriors:
          - {name: Skritch, type: assassin-adept, gear: [weeping-blades, sling, helmet]}
          - {name: Queek, type: eshin-sorcerer, gear: [sword, sling], traits: [spell.warpfire]}
          - {name: Slit, type: black-skaven, gear: [sword, sling]}
          - {name: Snikk, type: black-skaven, gear: [halberd, sling]}
          - {name: Twitch, type: night-runner, gear: [club, sling]}
          - {name: Nib, type: night-runner, gear: [club, sling]}
          - {name: The Slingers, type: verminkin, count: 4, gear: [club, sling]}
          - {name: The Spears, type: verminkin, gear: [spear, shield]}
          - {name: The Vermin, type: giant-rat, count: 2}

      sample.averlanders:
        name: The Black Fire Watch
        warriors:
          - {name: Leopold, type: averland-captain, gear: [sword, pistol, helmet]}
          - {name: Gunda, type: averland-sergeant, gear: [halberd, helmet]}
          - {name: Sepp, type: bergjaeger, gear: [long-bow, axe]}
          - {name: Resi, type: bergjaeger, gear: [long-bow, axe]}
          - {name: Florian, type: averland-youngblood, gear: [sword, buckler]}
          - {name: The Guard, type: mountainguard, count: 4, gear: [hammer, hammer]}
          - {name: The Pot-Shots, type: averland-halfling, count: 2, gear: [bow]}

      sample.ostlanders:
        name: The Brandt Clan
        warriors:
          - {name: Old Brandt, type: ostland-elder, gear: [sword, pistol]}
          - {name: Jorg, type: blood-brother, gear: [axe, hammer]}
          - {name: Veit, type: blood-brother, gear: [double-handed-weapon]}
          - name: Brother Eike
            type: priest-of-taal
            gear: [hammer, shield]
            traits: [spell.summon-squirrels]
          - {name: The Cousins, type: ostland-kin, count: 3, gear: [hammer, hammer]}
          - {name: The Poachers, type: jaeger, count: 3, gear: [bow]}
          - {name: The Drunks, type: ruffian, count: 2, gear: [axe, hammer]}

      sample.kislevites:
        name: The Sons of Ursun
        warriors:
          - {name: Boris, type: druzhina-captain, gear: [sword, duelling-pistol, helmet]}
          - {name: Yelena, type: bear-tamer, gear: [sword, mace]}
          - {name: Dmitri, type: esaul, gear: [sword, bow]}
          - {name: Sasha, type: kislev-youth, gear: [mace]}
          - {name: Mila, type: kislev-youth, gear: [mace]}
          - {name: Misha, type: trained-bear}
          - {name: The Riders, type: cossack, count: 2, gear: [axe]}
          - {name: The Gunner, type: streltsi, gear: [halberd, handgun]}

      sample.dwarf-treasure-hunters:
        name: The Ironbeard Expedition
        warriors:
          - {name: Thorgrim, type: dwarf-noble, gear: [dwarf-axe, hammer, helmet]}
          - {name: Borri, type: dwarf-engineer, gear: [crossbow]}
          - {name: Snorri, type: troll-slayer, gear: [axe, axe]}
          - {name: Grundi, type: troll-slayer, gear: [double-handed-weapon]}
          - {name: The Thunderers, type: dwarf-thunderer, count: 2, gear: [crossbow]}
          - {name: The Beardlings, type: beardling, count: 2, gear: [hammer]}

      sample.orc-mob:
        name: Da Skullkrakkas
        warriors:
          - {name: Grotsnag, type: orc-boss, gear: [sword, axe, light-armour]}
          - {name: Wurrzog, type: orc-shaman, gear: [club], traits: [spell.zzap]}
          - {name: Mog, type: big-un, gear: [double-handed-weapon]}
          - {name: Urk, type: big-un, gear: [axe, crossbow]}
          - {name: Da Boyz, type: orc-boy, count: 4, gear: [club, club]}
          - {name: Da Gitz, type: goblin-warrior, count: 3, gear: [short-bow]}
          - {name: Da Teef, type: cave-squig, count: 2}

      sample.beastmen-raiders:
        name: The Bloodhorn Herd
        warriors:
          - {name: Gorrak, type: beastman-chieftain, gear: [sword, axe]}
          - {name: Malgor, type: beastman-shaman, gear: [mace], traits: [spell.wings-of-darkness]}
          - {name: Khaz, type: bestigor, gear: [halberd]}
          - {name: Urgath, type: bestigor, gear: [axe, mace]}
          - {name: Thunderhoof, type: centigor, gear: [axe, mace]}
          - {name: The Horns, type: gor, count: 2, gear: [mace, mace]}
          - {name: The Runts, type: ungor, gear: [spear, shield]}
          - {name: The Pack, type: warhound-of-chaos, count: 3}

      sample.carnival-of-chaos:
        name: The Merry Pox
        warriors:
          - {name: Maestro Bile, type: carnival-master, gear: [sword], traits: [spell.buboes]}
          - {name: Big Boil, type: carnival-brute, gear: [double-handed-weapon]}
          - {name: Gristle, type: carnival-brute, gear: [flail]}
          - {name: Buzz, type: tainted-one, gear: [mace], traits: [mutation.cloud-of-flies]}
          - {name: Retch, type: tainted-one, gear: [mace], traits: [mutation.stream-of-corruption]}
          - {name: The Tallyman, type: plague-bearer}
          - {name: The Players, type: carnival-brethren, count: 3, gear: [mace]}
          - {name: The Mites, type: nurgling, count: 2}
