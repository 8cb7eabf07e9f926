rules:
  speed-skills:
    title: Speed skills
    summary: Quickness and agility.
    add:
      skill-list.speed:
        name: Speed

      skill.leap:
        name: Leap
        summary: Once a turn, leaps D6" on top of his move, over men and low obstacles.
        lists: [speed]

      skill.sprint:
        name: Sprint
        summary: Runs and charges at three times his Movement.
        lists: [speed]

      skill.acrobat:
        name: Acrobat
        summary: >-
          One Initiative test saves him from a fall of up to 12". Re-rolls failed diving charges.
        lists: [speed]

      skill.lightning-reflexes:
        name: Lightning Reflexes
        summary: Strikes first against those who charge him, in order of Initiative.
        lists: [speed]

      skill.jump-up:
        name: Jump Up
        summary: Ignores knocked down results, except those from a helmet or No Pain.
        lists: [speed]

      skill.dodge:
        name: Dodge
        summary: Avoids a missile hit on 5+.
        lists: [speed]

      skill.scale-sheer-surfaces:
        name: Scale Sheer Surfaces
        summary: Climbs twice his Movement with no test.
        lists: [speed]
