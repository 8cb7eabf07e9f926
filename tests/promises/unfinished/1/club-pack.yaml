version: 1
id: early-birds
name: What the club added before it was shipped
credit: The Wyrdhouse tests
rules:
  weapons:
    add:
      item.bill-hook:
        {name: Our bill hook, slot: melee, cost: 11, tags: [one-handed], counts_as: axe, adds: {S: 1}}
      item.lute: {name: Our lute, like: item.lantern, cost: 7}
  hirelings:
    add:
      warrior.bard:
        name: Our Bard
        rank: hired-sword
        max: 1
        cost: 21
        profile: 4 3 3 3 3 1 3 1 9
        race: human
        skill_lists: [academic]
        upkeep: 9
        rating: 13
        kits: [[sword, lute]]
      warrior.ninja: {like: warrior.bard, name: Our Ninja, rating: 31, kits=: [[bill-hook]]}
      warrior.priest-of-morr:
        {like: warrior.bard, name: Our Priest of Morr, grants: [ability.funerary-rites]}
  rites:
    add:
      lore.funerary-rites: {name: Our funerary rites, spells: [morrs-protection, sanctity]}
      ability.funerary-rites: {like: ability.lesser-magic, name: Our rites, lore: funerary-rites}
      spell.morrs-protection: {like: spell.vision-of-torment, name: Our protection, difficulty: 6}
      spell.sanctity: {like: spell.vision-of-torment, name: Our sanctity, difficulty: 7}
  lizardmen:
    add:
      list.lizardmen:
        {name: Our Lizardmen, gold: 450, min: 3, max: 11, warriors: [skink-priest, saurus-brave]}
      race.skink: {like: race.human, name: Our skink}
      equipment.lizardmen: {name: Our temple's arms, items: [dagger, bill-hook, shield]}
      warrior.skink-priest:
        name: Our Skink Priest
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 61
        experience: 20
        profile: 6 2 3 3 2 1 5 1 7
        race: skink
        equipment: [lizardmen]
        skill_lists: [speed]
      warrior.saurus-brave:
        name: Our Saurus Brave
        rank: henchman
        cost: 41
        profile: 4 3 0 4 4 1 1 2 7
        race: skink
        equipment: [lizardmen]
  street-brawl:
    add:
      award.brawler: {name: Our brawler, to: hero, experience: 2}
      scenario.street-brawl: {name: Our street brawl, awards: [brawler]}
  cheaper-hooks:
    needs: [early-birds.weapons]
    patch:
      item.bill-hook: {cost: 9}
