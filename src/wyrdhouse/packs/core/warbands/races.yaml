rules:
  races:
    title: Races
    summary: Each race, with the highest characteristics that advances can reach.
    add:
      race.human:
        name: Human
        maximums: 4 6 6 4 4 3 6 4 9

      race.elf:
        name: Elf
        maximums: 5 7 7 4 4 3 9 4 10

      race.dwarf:
        name: Dwarf
        maximums: 3 7 6 4 5 3 5 4 10

      race.ogre:
        name: Ogre
        maximums: 6 6 5 5 5 5 6 5 9

      race.ostland-ogre:
        name: Ostland Ogre
        tags: [ogre]
        maximums: 6 5 4 6 6 4 5 4 7

      race.halfling:
        name: Halfling
        maximums: 4 5 7 3 3 3 9 4 10

      race.possessed:
        name: Possessed
        maximums: 6 8 0 6 6 4 7 5 10

      race.vampire:
        name: Vampire
        maximums: 6 8 6 7 6 4 9 4 10

      race.ghoul:
        name: Ghoul
        maximums: 5 5 2 4 5 3 5 5 7

      race.skaven:
        name: Skaven
        maximums: 6 6 6 4 4 3 7 4 7

      race.orc:
        name: Orc
        tags: [greenskin]
        maximums: 4 6 6 4 5 3 5 4 9

      race.goblin:
        name: Goblin
        tags: [greenskin, underling]
        maximums: 4 5 6 4 4 3 6 4 7

      race.gor:
        name: Gor
        summary: A Beastman of the Cult of the Possessed.
        tags: [beastman]
        maximums: 4 7 6 4 5 4 6 4 9

      race.beastman:
        name: Beastman
        maximums: 5 7 6 4 5 4 6 4 9

      race.ungor:
        name: Ungor
        tags: [beastman]
        maximums: 6 6 6 4 4 3 7 4 7

      race.centigor:
        name: Centigor
        tags: [beastman]
        maximums: 9 7 6 4 5 4 6 4 9

      race.minotaur:
        name: Minotaur
        tags: [beastman]
        maximums: 6 6 5 5 5 5 6 5 9
