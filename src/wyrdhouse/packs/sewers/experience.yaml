rules:
  experience:
    title: Sewer experience
    summary: >-
      A second track, earned only in the sewers: +1 for surviving, and for a Hero +1 for each enemy
      out of action and more for a Skaven. Skaven gain none.
    rulings:
      - Whoever gains no ordinary experience gains none of this. Hired Swords gain it as groups do.
    needs: [sewers.tunnels]
    settings:
      skaven:
        label: Extra for felling a Skaven
        default: 1
        options: {1: "+1, as the text has it", 2: "+2, as its heading has it"}
    add:
      track.sewer-experience:
        holders: [not is.skaven, not has.no-experience, not dramatis-persona]
      award.sewer-survived: {like: award.survived, to: setting.sewers, track: sewer-experience}
      award.sewer-enemy-felled:
        {like: award.enemy-felled, to: [hero, setting.sewers], track: sewer-experience}
      award.sewer-skaven-felled:
        like: award.sewer-enemy-felled
        name: Skaven out of action
        done_to: is.skaven
        experience: $skaven

  levels:
    title: Sewer levels
    summary: >-
      Heroes rise at 1, 3, 6 and 12 sewer experience, and groups at 3 and 6. Each level has a title,
      and brings a random sewer skill.
    rulings:
      - A skill that he has, or that the club does not play, is rolled again.
    needs: [sewers.experience]
    patch:
      track.sewer-experience:
        ladders:
          heroes:
            who: hero
            levels: [1, 3, 6, 12]
            titles: [In mortal fear, Familiar, Tried, Veteran, Sewer Rat]
            each_level: sewer-skill
          groups:
            levels: [3, 6]
            titles: [In mortal fear, Tried, Veteran]
            each_level: sewer-skill
    add:
      outcome.sewer-skill: {does: {run: py:experience.roll_skill}}
      sewer-skills.heroes:
        rolled_by: [hero]
        precedence: 1
        chart: {roll: D4, rows: {1: control, 2: agile, 3: nightsight, 4: watchful-eye}}
      sewer-skills.groups:
        rolled_by: [[]]
        chart: {roll: D2, rows: {1: nerves-of-steel, 2: sure-feet}}
