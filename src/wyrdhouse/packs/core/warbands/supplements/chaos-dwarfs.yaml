rules:
  chaos-dwarfs:
    title: Chaos Dwarfs
    summary: The race, and the skills that the Black Dwarfs and the Sons of Hashut share.
    credit: Border Town Burning, and Troll magazine
    supplement: true
    rulings:
      - A rule about Dwarfs reaches Chaos Dwarfs and Bull Centaurs too.
    add:
      race.chaos-dwarf: {name: Chaos Dwarf, tags: [dwarf], maximums: 3 7 6 4 5 3 5 4 10}

      skill-list.black-dwarfs: {name: Black Dwarf, special: true}
      skill-list.sons-of-hashut: {name: Sons of Hashut, special: true}

      skill.chaos-dwarf-extra-tough:
        like: skill.extra-tough
        name: Extra Tough
        lists: [black-dwarfs, sons-of-hashut]

      skill.chaos-dwarf-thick-skull:
        like: skill.thick-skull
        name: Thick Skull
        lists: [black-dwarfs, sons-of-hashut]

      skill.chaos-dwarf-true-grit:
        like: skill.true-grit
        name: True Grit
        lists: [black-dwarfs, sons-of-hashut]
