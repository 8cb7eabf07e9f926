rules:
  warband-size:
    title: Members, not models
    summary: >-
      Every warband holds 15 members. Zombies, Goblins, Giant Rats and dogs count half, and there may
      be 10 of a type. Vampires, the Possessed and large creatures count double. The count serves
      the maximum, rout tests and wyrdstone sales.
    rulings:
      - A half left over rounds the size up. Losses are not rounded.
      - This replaces the half casualties of the Orc list.
      - A list's lower limit on a type stands. A setting keeps a lower limit on the warband too.
      - Dire Wolves are not dogs.
      - A Hero's wardogs count as any dogs do. Mounts are not counted when wyrdstone is sold.
      - >-
        Goblins count half in any list, Heroes too. So do Gnoblars, Snotlings, Tomb Scorpions, Black
        Sheep and hunting hawks. Snotlings of whom five count as one still do.
      - >-
        Halflings, Skinks, Hobgoblins, Skeletons, Squigs and Wolf Rats count whole, as do a Snotling
        Wheelo and a Temple Dog.
      - >-
        A Tomb Lord and a Flesh Construct count as large creatures, and a Thrall as a Vampire. Young
        Ogres, who are not large, count one. A Giant Bat is large.
      - Any other list's own rules for ignoring losses, or for its rating, stand.
      - In Rout tests a hireling counts as his kind does, so a hired Vampire or Rat Ogre is two.
    settings:
      small-lists:
        label: Lists that hold fewer than 15
        default: raised
        options: {raised: Hold 15 like the rest, kept: Keep their own limit}
      vampire: {label: A Vampire counts as, default: 2, options: {2: Two, 3: Three}}
      possessed: {label: One of the Possessed counts as, default: 2, options: {2: Two, 3: Three}}
      troll: {label: A Troll counts as, default: 2, options: {2: Two, 3: Three}}
      rat-ogre: {label: A Rat Ogre counts as, default: 2, options: {2: Two, 3: Three}}
      minotaur: {label: A Minotaur counts as, default: 2, options: {2: Two, 3: Three}}
      large: {label: Any other large creature counts as, default: 2, options: {2: Two, 3: Three}}
    modifiers:
      - stat: size
        set: 0.5
        when: {any: [is.zombie, is.goblin, is.giant-rat, is.dog, is.underling]}
      - stat: max-of-type
        at_most: 10
        when: {any: [is.zombie, is.goblin, is.giant-rat, is.dog, is.underling]}
      - {stat: size, set: $vampire, when: is.vampire}
      - {stat: size, set: $possessed, when: is.the-possessed}
      - {stat: size, set: $troll, when: is.troll}
      - {stat: size, set: $rat-ogre, when: is.rat-ogre}
      - {stat: size, set: $minotaur, when: is.minotaur}
      - stat: size
        set: $large
        when: [is.large or is.hulking, not is.troll, not is.rat-ogre, not is.minotaur]
      - {stat: listed-size, at_most: 15}
      - {stat: counts-for-sales, set: 1, when: item.dog or item.underling}
    add:
      limit.dogs:
        summary: Ten dogs of a sort at most.
        of: warband-gear
        counts: item.dog
        method: alike
        at_most: 10
    patch:
      list.skaven: {max: 15}
      list.orc-mob: {max: 15}
      item tagged dog: {places: 0.5}
      item tagged underling: {places: 0.5}
      warrior.goblin-warrior: {grants-: [ability.not-orcs]}
      warrior.cave-squig: {grants-: [ability.not-orcs]}
    remove: [ability.not-orcs]
    under:
      small-lists = raised:
        modifiers: [{stat: max-size, set: 15}]

  rating:
    title: Rating by members
    summary: >-
      The rating is 5 for each counted member, plus experience. Large creatures have no value of
      their own; Hired Swords keep theirs.
    needs: [buckner.warband-size]
    sets: {member-rating: 5}
    modifiers:
      - {stat: rating, times: 0, when: {any: [hero, henchman]}}
    patch:
      item tagged dog: {rating: 0}
      item tagged underling: {rating: 0}
    with:
      buckner.animals-count:
        patch:
          item tagged mount: {rating: 0}

  animals-count:
    title: Animals take a place
    summary: A horse or warhorse counts as one member toward the maximum, and a wardog as half.
    rulings:
      - Any other mount counts as a horse does, and any other dog as a wardog.
      - A Halfling Knight's hound is a mount, and no dog.
      - A chariot counts as one horse. A list in which everyone rides has room for only seven.
    patch:
      item tagged mount: {places: 1}
      item tagged dog: {places: 0.5}

  leader-skill:
    title: Seasoned leaders
    summary: A leader is hired with one skill from his own lists.
    rulings:
      - A Hero who succeeds a dead leader was not hired as one, and gains no skill.
    modifiers:
      - {stat: starting-skills, add: 1, when: born-leader}

  chosen-spell:
    title: A chosen first spell
    summary: A wizard's first spell is chosen. Later ones are rolled.
    rulings:
      - A priest's first prayer is chosen too.
    sets: {chosen-spells: 1}

  starting-gear:
    title: Starting gear
    summary: >-
      A new henchman brings up to 15 gc of weapons and armour. What he does not use of it is lost,
      and that gear is never sold or handed on.
    rulings:
      - Gold may make up the price of a dearer item, which is then never sold or handed on either.
    settings:
      allowance: {label: Gold crowns' worth, default: 15}
      dearer-items:
        label: An item that costs more than he has left
        default: topped-up
        options: {topped-up: Is topped up with gold, full-price: Is bought at its full price}
    modifiers:
      - {stat: gear-allowance, add: $allowance, when: henchman}
    under:
      dearer-items = topped-up:
        modifiers: [{stat: tops-up-allowance, set: 1}]

  racial-maximums:
    title: Lower maximums
    summary: New racial maximums for Elves, Beastmen, the Possessed and Vampires.
    rulings:
      - The Gor row serves both sorts of Beastman. Ungors, Centigors and Minotaurs are unchanged.
      - >-
        A kindred with maximums of its own, such as the Necrarchs, keeps them. But no Vampire passes
        S5 or T5, and no Elf T3.
    patch:
      race.elf: {maximums: 5 7 7 4 3 3 9 4 10}
      race.gor: {maximums: 5 7 3 5 5 3 6 4 8}
      race.beastman: {maximums: 5 7 3 5 5 3 6 4 8}
      race.possessed: {maximums: 6 8 0 5 5 4 7 5 10}
      race.vampire: {maximums: 6 8 6 5 5 4 9 5 10}
    modifiers:
      - {stat: maximum, at_most: 5, when: [is.vampire, characteristic.S or characteristic.T]}
      - {stat: maximum, at_most: 3, when: [is.elf, characteristic.T]}
