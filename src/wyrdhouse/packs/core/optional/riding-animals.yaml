rules:
  mules:
    title: Mules
    summary: Any Hero may buy a mule, which is cheap, slow and stubborn.
    credit: Blazing Saddles, in the Mordheim Annual 2002
    optional: true
    add:
      allowed.mules: {items: [mule]}

  riding-animals:
    title: More riding animals
    summary: >-
      Beside horses and mules there are Elven and Chaos steeds, Nightmares, Cold Ones, Giant Wolves
      and war boars, each for those who can tame it.
    credit: Blazing Saddles, in the Mordheim Annual 2002
    optional: true
    needs: [core.mules]
    add:
      allowed.riding-animals:
        items: [elven-steed, chaos-steed, nightmare, cold-one, giant-wolf, war-boar]
