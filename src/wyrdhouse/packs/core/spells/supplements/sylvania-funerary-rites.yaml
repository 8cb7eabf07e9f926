rules:
  sylvania-funerary-rites:
    title: Funerary Rites of Sylvania
    summary: The rites as the Vampire Hunters' list prints them. Five differ from those of the Town Cryer.
    credit: Tom Bell, in Letters of the Damned 5
    supplement: true
    rulings:
      - The rulings on the Funerary Rites hold here too, but for how long a rite lasts.
    add:
      lore.sylvania-funerary-rites:
        name: Funerary Rites (Sylvania)
        grade: 2a
        publication: Letters of the Damned 5
        tags: [prayers]
        spells: [
          sylvania-morrs-protection, death-holds-no-fear, sylvania-sanctity, sylvania-hand-of-morr,
          sylvania-do-you-know, sylvania-i-am-death,
        ]
      ability.sylvania-rites:
        like: ability.funerary-rites
        name: Funerary Rites
        lore: sylvania-funerary-rites

      spell.sylvania-morrs-protection:
        like: spell.morrs-protection
        name: Morr's Protection
        summary: The spells of Necromancers, Magisters and Daemons do nothing to him, until his next shooting phase.
        effects=: [{gives: {trait: condition.morrs-protection, until: casters-next-shooting}, worth: 0.02}]
      spell.sylvania-sanctity:
        {like: spell.sanctity-of-the-fallen, name: Sanctity of the Fallen, difficulty: 5}
      spell.sylvania-hand-of-morr:
        like: spell.hand-of-morr
        name: Hand of Morr
        summary: One of the Undead whom he touches is out of action. A Ghoul or a creature of Chaos flees.
        target=:
          range: 0
          when: is.undead or is.ghoul or is.possessed or is.daemon or is.beastman
      spell.sylvania-do-you-know:
        {like: spell.do-you-know-who-i-am, name: "Do You Know Who I Am?", difficulty: 9}
      spell.sylvania-i-am-death:
        like: spell.i-am-death
        name: I Am Death!
        summary: A 6+ armour save and +1 WS, to at least WS4, for as long as he passes a Ld test each turn.
        difficulty: 7
        effects=: [{gives: {trait: condition.i-am-death, ends: [failed-leadership]}, worth: 0.2}]
