rules:
  hallucinations:
    title: Hallucinations
    summary: On 11. He sees one of six visions, by a D6.
    rulings:
      - Foresight re-rolls each roll to hit, once.
    needs: [madness.test, madness.phobia]
    add:
      insanity.hallucinations:
        name: Hallucinations
        score: 11
        chart:
          roll: D6
          rows:
            1: sees-his-death
            2: sees-the-future
            3: sees-his-god
            4: sees-the-hidden
            5: feels-a-pale-hand
            6: sees-the-city
      condition.sees-his-death:
        name: Visions of his death
        summary: Always counts as all alone in combat.
        tags: [insanity]
      condition.sees-the-future:
        name: Visions of what is to come
        summary: Re-rolls each roll to hit, once.
        tags: [insanity]
      condition.sees-his-god:
        name: Visions of his god
        summary: Ignores all Ld tests.
        tags: [insanity]
      condition.sees-the-hidden:
        name: Visions of the hidden
        summary: Reveals every hidden enemy.
        tags: [insanity]
      condition.feels-a-pale-hand:
        name: Visions of a pale hand
        summary: The next wound on him is critical.
        tags: [insanity]
      condition.sees-the-city:
        name: Visions of the true city
        summary: >-
          Fears every enemy, and keeps 2" from walls and out of buildings. Afterwards he has
          claustrophobia for good.
        tags: [insanity]
      consequence.sees-the-city:
        name: The city has left its mark
        at: ending
        of: condition.sees-the-city
        does: {recovers: [condition.claustrophobia], gains: [condition.claustrophobia]}

  phobia:
    title: Phobia
    summary: On 12. He has one of six fears, by a D6.
    needs: [madness.test]
    add:
      insanity.phobia:
        name: Phobia
        score: 12
        chart:
          roll: D6
          rows:
            1: claustrophobia
            2: fear-of-heights
            3: fear-of-rats
            4: fear-of-open-places
            5: fear-of-people
            6: fear-of-sharp-things
      condition.claustrophobia:
        name: Claustrophobia
        summary: Takes a fear test to enter a building.
        tags: [insanity]
      condition.fear-of-heights:
        name: Fear of heights
        summary: Takes an All Alone test in each turn on an upper level.
        tags: [insanity]
      condition.fear-of-rats:
        name: Fear of rats
        summary: Fears Skaven and Giant Rats.
        tags: [insanity]
      condition.fear-of-open-places:
        name: Fear of open places
        summary: Takes a fear test to cross a street or square, and stays within 2" of walls.
        tags: [insanity]
      condition.fear-of-people:
        name: Fear of people
        summary: Takes an All Alone test as soon as a human is within 4".
        tags: [insanity]
      condition.fear-of-sharp-things:
        name: Fear of sharp things
        summary: Fears anyone with a sword, spear or knife.
        tags: [insanity]

  personalities:
    title: Multiple personalities
    summary: >-
      On 21. He takes the average profile of a Skaven, Vampire, wizard, Elf, Dwarf or Orc, by a D6.
    rulings:
      - The profile is that of the race's basic entry. Injuries and gear still change it.
    needs: [madness.test]
    add:
      insanity.personalities:
        name: Multiple personalities
        score: 21
        chart:
          roll: D6
          rows:
            1: thinks-skaven
            2: thinks-vampire
            3: thinks-wizard
            4: thinks-elf
            5: thinks-dwarf
            6: thinks-orc
      condition.thinks-skaven:
        name: Thinks he is a Skaven
        summary: Has the profile of a Skaven.
        tags: [insanity]
        sets: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 5}
      condition.thinks-vampire:
        name: Thinks he is a Vampire
        summary: Has the profile of a Vampire.
        tags: [insanity]
        sets: {M: 6, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 5, A: 2, Ld: 8}
      condition.thinks-wizard:
        name: Thinks he is a wizard
        summary: >-
          Has the profile of a wizard. He spends each shooting phase on a spell that does nothing.
        tags: [insanity]
        sets: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        hooks: [py:effects.imagine_a_spell]
      condition.thinks-elf:
        name: Thinks he is an Elf
        summary: Has the profile of an Elf.
        tags: [insanity]
        sets: {M: 5, WS: 4, BS: 5, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
      condition.thinks-dwarf:
        name: Thinks he is a Dwarf
        summary: Has the profile of a Dwarf.
        tags: [insanity]
        sets: {M: 3, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 9}
      condition.thinks-orc:
        name: Thinks he is an Orc
        summary: Has the profile of an Orc.
        tags: [insanity]
        sets: {M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7}
