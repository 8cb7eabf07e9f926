rules:
  mules:
    title: Mules
    summary: Any Hero may buy a mule, which is cheap, slow and stubborn.
    credit: Blazing Saddles, in the Mordheim Annual 2002
    optional: true
    modifiers: [{stat: stocked, at_least: 1, when: item.mule}]

  riding-animals:
    title: More riding animals
    summary: >-
      Beside horses and mules there are Elven and Chaos steeds, Nightmares, Cold Ones, Giant Wolves
      and war boars, each for those who can tame it.
    credit: Blazing Saddles, in the Mordheim Annual 2002
    optional: true
    needs: [core.mules]
    modifiers:
      - stat: stocked
        at_least: 1
        when:
          any: [
            item.elven-steed, item.chaos-steed, item.nightmare, item.cold-one, item.giant-wolf,
            item.war-boar,
          ]
