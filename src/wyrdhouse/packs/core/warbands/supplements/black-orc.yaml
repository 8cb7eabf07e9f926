rules:
  black-orc-race:
    title: The Black Orc
    summary: The highest characteristics that a Black Orc can reach, and his hide.
    credit: The Nemesis Crown
    supplement: true
    add:
      race.black-orc: {name: Black Orc, tags: [orc, greenskin], maximums: 4 7 6 5 6 3 5 4 9}

      ability.black-orc-hide:
        name: Black Orc
        summary: A 6+ armour save, which his armour improves. He never rides.
        adds: {armour-save: 1}
        modifiers: [{stat: may-use, at_most: 0, when: item.mount}]
