rules:
  blazing-saddles:
    title: Blazing Saddles
    summary: >-
      A rider's injury roll is read on the Whoa Boy! table: on 1-2 his mount rears, on 3-4 he is
      thrown, and on 5-6 both crash. Without the Ride skill for his animal he tests Ld, or rolls on that
      table, when a missile hits him and in each round of close combat. A Hero who owns a mount may
      learn the cavalry skills, and a warband has two mounts at most.
    credit: Robert J. Walker and Roger Latham, in the Mordheim Annual 2002
    optional: true
    enables: [core.riding-animals]
    rulings:
      - >-
        Whatever changes an injury roll, such as a helmet or a hammer, changes Whoa Boy! too. On the
        tracker, tap Knocked down for 1-2, Stunned for 3-4 and Out of action for 5-6.
      - A rider whose mount rears counts as knocked down until he recovers, and then loses that turn.
      - >-
        A rider who goes out of action in any way has crashed. The rolls for being crushed, and for the
        mount, come after the battle. The mount of one who fell on foot is safe.
      - >-
        On foot he leads his mount, unless he has gone indoors or off the ground. A loose mount is no
        target, and is not drawn on the simulated table. One that bolts is back after the battle.
      - The text puts the cavalry skills on no list, so they are a list of their own.
      - Hirelings who come with a mount can ride it, as can Knights Vanguard and the Heroes of the Hung.
      - >-
        Of two skills that fit at once, he uses the one that he declared, and Combat Riding before
        Evade. Evade needs all his foes to be on foot, and its ties are settled as any others are.
      - Every model may shoot in any direction, so a Horse Archer gains only his shot on the run.
      - A Warhorse, an Elven steed and a Chaos steed re-roll a failed test for loss of control.
      - A club that adds a mount adds a Ride skill for it, like Ride Horse.
    settings:
      ground:
        label: The campaign is fought in
        default: dense
        options: {dense: "Ruins or jungle: two mounts a warband", open: "Open country: any number"}
    under:
      ground = dense:
        add:
          limit.riders:
            summary: Two mounts at most in the warband, beside those of Hired Swords.
            of: models
            when: not warband.all-mounted
            counts: [has.mount, hero or henchman, not has.vehicle]
            at_most: 2
    modifiers:
      - stat: leadership-range
        at_most: 0
        when: [enemy.is.rat-ogre, friend.has.rat-handler, not has.rat-handler]
        label: A stupid animal heeds only its handler
      - stat: leadership-range
        at_most: 0
        when: [enemy.is.cold-one-beasthound, friend.has.beasthound-handler, not has.beasthound-handler]
        label: A stupid animal heeds only its handler
      - stat: test-reroll
        set: 1
        when: [test.control, has.warhorse or has.elven-steed or has.chaos-steed]
        label: Battle Schooled
    patch:
      item tagged mount: {grants+: [ability.rider]}
      outcome.mount-shies: {do=: {use: outcome.whoa-boy}}
      item.nightmare: {grants+: [ability.dead-calm]}
      item.mule:
        reacts+: [{event: is-charged, when: [mounted, not down], do: {use: outcome.whoa-boy}}]
      warrior.knights-vanguard: {grants+: [skill.ride-warhorse]}
      list.hung-marauders:
        reacts+: [{event: musters, when: has.warhorse, do: {use: outcome.takes-the-reins}}]
    add:
      ability.rider:
        name: Rider
        summary: He rolls on Whoa Boy! for injury, and if he loses control of his mount.
        skill_lists: [cavalry]
        modifiers:
          - {stat: animal-lives-on, at_most: 1, when: [item.mount, fact.fell-on-foot > 0]}
        reacts:
          - event: musters
            id: trained
            when: hired-sword or dramatis-persona or guest
            do: {use: outcome.takes-the-reins}
          - event: is-hit
            id: shot
            when: [shooting, mounted, on-table, not down, not has.practised-rider]
            do: {test: control, failed: {use: outcome.whoa-boy}}
          - event: round-begins
            id: fighting
            when: [mounted, held-in-combat, not down, not has.practised-rider]
            do: {test: control, failed: {use: outcome.whoa-boy}}
          - event: wounded
            id: injured
            when: [mounted, on-table, down, wounds = 0]
            do: {use: outcome.shaken-rider}
          - event: turn-begins
            id: unled
            when: [has.dismounted, not has.loose-mount, not has.dead-calm]
            do:
              if: indoors or elevated
              ask: has he left his mount with nobody to lead it?
              then:
                - {roll: 2D6, name: "Leadership test of his mount"}
                - {give: condition.mount-bolting, when: rolled > mount.Ld}
          - {event: fallen, id: on-foot, when: has.dismounted, do: {note: fell-on-foot}}
          - event: after-battle
            id: crushed
            when: [fallen, stat.rides > 0, fact.fell-on-foot = 0, fact.spared = 0]
            do: {roll: D6, name: crushed by his mount on 1-2, rows: {1-2: injure}}
      test.control: {on: Ld, name: Loss of control, tags: [leadership]}
      fact.fell-on-foot:
        name: Was on foot when he went out of action
        badge: On foot
        asked_of: [has.rider]
      ability.dead-calm:
        summary: His mount never bolts, and he takes no test for loss of control.
        modifiers: [{stat: test-passes, set: 1, when: test.control}]

      # Whoa Boy!
      outcome.whoa-boy:
        name: Whoa Boy!
        roll: D6
        rows:
          1-2: [{become: knocked-down, if_worse: true}, {use: outcome.mount-rears}]
          3-4: [{become: stunned}, {use: outcome.thrown}]
          5-6: {become: out-of-action}
      outcome.shaken-rider:
        name: An injured rider
        do: {if: state.stunned, then: {use: outcome.thrown}, else: {use: outcome.mount-rears}}
      outcome.mount-rears:
        name: His mount rears
        do:
          - {give: condition.regaining-control, until: his-next-turn-ends, quiet: true}
          - {say: "{he}'s mount rears, and he must spend his next turn mastering it."}
      condition.regaining-control:
        summary: He cannot move or shoot.
        modifiers:
          - stat: barred
            add: 1
            when: [action.move or action.charge or action.shoot or action.dismount, not forced]
            label: He is regaining control of his mount
      outcome.thrown:
        name: Thrown from the saddle
        do:
          - {give: condition.dismounted, quiet: true}
          - {say: "{he} is thrown from the saddle."}
          - {hit: 1, strength: 2, armour: false, name: The fall}
          - when: on-table and not has.dead-calm
            roll: D6
            name: His mount bolts on 1-3
            id: bolts
            rows:
              1-3: [{give: condition.mount-gone, quiet: true}, {say: "{he}'s mount bolts off the table."}]
              4-6: [{give: condition.mount-waiting, quiet: true}, {say: "{he}'s mount waits."}]

      # Loose mounts
      condition.mount-gone:
        name: Runaway mount
        summary: His mount runs 3D6" a turn in a random direction, until it leaves the table.
        tags: [loose-mount]
        modifiers: [{stat: barred, add: 1, when: action.mount, label: His mount has bolted}]
      condition.mount-bolting:
        like: condition.mount-gone
        name: Bolting mount
        summary: >-
          His mount runs 3D6" a turn in a random direction, or a mule 2D6", until it passes a Ld test.
        reacts:
          - event: recovers
            do:
              - {roll: 2D6, name: "Leadership test of his bolting mount"}
              - {take: condition.mount-bolting, when: rolled <= mount.Ld}
      condition.mount-waiting:
        name: Waiting mount
        summary: His mount stands where he was thrown, and takes no test.
        tags: [loose-mount]
        reacts: [{event: recovers, when: mounted, do: {take: condition.mount-waiting, quiet: true}}]
      reminder.loose-mounts:
        summary: >-
          Move each mount that is bolting. A warrior leads one mount, in base contact, and must go back
          to a loose one to ride it again.
        during: [moves]
        of: has.dismounted
        explains: [core.blazing-saddles]

      # Ride, and the skills that need it
      skill-list.cavalry: {name: Cavalry, special: true}
      ability.horsemanship: {summary: He may learn cavalry skills., skill_lists: [cavalry]}
      outcome.takes-the-reins: {name: Ride, do: {give: condition.practised-rider, quiet: true}}
      condition.practised-rider:
        summary: He can ride this animal, so he keeps control of it and may use his cavalry skills.
      skill.ride-horse:
        name: Ride Horse
        summary: On that animal he takes no test for loss of control, and may use cavalry skills.
        tags: [ride]
        lists: [cavalry]
        learners: has.horse or has.ride-horse
        grants: [ability.horsemanship]
        reacts: [{event: musters, when: has.horse, do: {use: outcome.takes-the-reins}}]
      skill.ride-warhorse:
        like: skill.ride-horse
        name: Ride Warhorse
        learners=: has.warhorse or has.ride-warhorse
        reacts=: [{event: musters, when: has.warhorse, do: {use: outcome.takes-the-reins}}]
      skill.ride-mule:
        like: skill.ride-horse
        name: Ride Mule
        learners=: has.mule or has.ride-mule
        reacts=: [{event: musters, when: has.mule, do: {use: outcome.takes-the-reins}}]
      skill.ride-elven-steed:
        like: skill.ride-horse
        name: Ride Elven Steed
        learners=: has.elven-steed or has.ride-elven-steed
        reacts=: [{event: musters, when: has.elven-steed, do: {use: outcome.takes-the-reins}}]
      skill.ride-chaos-steed:
        like: skill.ride-horse
        name: Ride Chaos Steed
        learners=: has.chaos-steed or has.ride-chaos-steed
        reacts=: [{event: musters, when: has.chaos-steed, do: {use: outcome.takes-the-reins}}]
      skill.ride-nightmare:
        like: skill.ride-horse
        name: Ride Nightmare
        learners=: has.nightmare or has.ride-nightmare
        reacts=: [{event: musters, when: has.nightmare, do: {use: outcome.takes-the-reins}}]
      skill.ride-cold-one:
        like: skill.ride-horse
        name: Ride Cold One
        learners=: has.cold-one or has.ride-cold-one
        reacts=: [{event: musters, when: has.cold-one, do: {use: outcome.takes-the-reins}}]
      skill.ride-giant-wolf:
        like: skill.ride-horse
        name: Ride Giant Wolf
        learners=: has.giant-wolf or has.ride-giant-wolf
        reacts=: [{event: musters, when: has.giant-wolf, do: {use: outcome.takes-the-reins}}]
      skill.ride-giant-spider:
        like: skill.ride-horse
        name: Ride Giant Spider
        learners=: has.giant-spider or has.ride-giant-spider
        reacts=: [{event: musters, when: has.giant-spider, do: {use: outcome.takes-the-reins}}]
      skill.ride-rhinox:
        like: skill.ride-horse
        name: Ride Rhinox
        learners=: has.rhinox or has.ride-rhinox
        reacts=: [{event: musters, when: has.rhinox, do: {use: outcome.takes-the-reins}}]
      skill.ride-war-boar:
        like: skill.ride-horse
        name: Ride War Boar
        learners=: has.war-boar or has.ride-war-boar
        reacts=: [{event: musters, when: has.war-boar, do: {use: outcome.takes-the-reins}}]

      skill.cavalry-commander:
        name: Cavalry Commander
        summary: If he leads, his Leadership reaches 6" further while he rides.
        lists: [cavalry]
        learners: has.ride or warband.hung-marauders
        modifiers: [{stat: leadership-range, add: 6, when: [leader, mounted, has.practised-rider]}]
      skill.trick-riding:
        name: Trick Riding
        summary: >-
          Before he moves he may test Initiative. If he passes, shots at him are at -1, but he uses no
          shield or missile weapon. If he fails, he rolls on Whoa Boy! Not in heavy armour.
        lists: [cavalry]
        learners: has.ride or warband.hung-marauders
      action.trick-ride:
        like: action.dismount
        name: Trick riding
        open_to=: [has.trick-riding, mounted, has.practised-rider, not has.any-heavy-armour]
        do=:
          test: I
          passed:
            - {give: condition.hanging-low, until: his-next-turn}
            - {take: item.shield, until: his-next-turn, quiet: true}
          failed: {use: outcome.whoa-boy}
      condition.hanging-low:
        name: Hanging from the saddle
        summary: Shots at him are at -1 to hit, and he cannot shoot.
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: [shooting, mounted]}
          - {stat: barred, add: 1, when: action.shoot, label: Trick riding takes both hands}
      skill.combat-riding:
        name: Combat Riding
        summary: One more attack, at S4, when he charges an enemy who is on foot.
        lists: [cavalry]
        learners: has.ride or warband.hung-marauders
        reacts:
          - event: charges
            when: [mounted, has.practised-rider, not other.mounted]
            do: {give: condition.trampling, until: round-ends, quiet: true}
      skill.evade:
        summary: While he rides he strikes first against enemies who are on foot.
        lists: [cavalry]
        learners: has.ride or warband.hung-marauders
        reacts:
          - event: round-begins
            order: 10
            when:
              - [mounted, has.practised-rider, not has.trampling, not has.hanging-low]
              - count(foe who mounted) = 0
            do: {give: condition.swerving, until: round-ends, quiet: true}
      condition.swerving: {summary: He strikes first., sets: {strike-rank: 1}}
      skill.running-dismount:
        name: Running Dismount
        summary: >-
          He may ride his mount's Movement and then dismount, but not shoot. Into contact, that is a
          diving charge from 2".
        lists: [cavalry]
        learners: has.ride or warband.hung-marauders
      action.running-dismount:
        like: action.dismount
        name: Running dismount
        open_to=: [has.running-dismount, mounted, has.practised-rider, not has.hanging-low]
        free: false
        do=: [{move: M}, {give: condition.dismounted}, {mark: shot-spent, quiet: true}]
      action.leap-from-the-saddle:
        like: action.running-dismount
        name: Leap from the saddle
        preposition: at
        tags=: [aimed]
        stage: charges
        target: enemy within M
        bars:
          stood-up: {when: stood-up, because: He has only just stood up}
        do=:
          - test: dive
            passed: [{charge: other}, {mark: diving, quiet: true}, {give: condition.dismounted}]
            failed:
              - {move: M, toward: other}
              - {give: condition.dismounted}
              - {hit: D3, strength: 2, armour: false, name: The fall}
          - {mark: shot-spent, quiet: true}
      skill.athletic-mount:
        name: Athletic Mount
        summary: From within half his move of his mount, he may mount it and then run or charge.
        lists: [cavalry]
        learners: has.ride or warband.hung-marauders
      action.vault:
        like: action.mount
        name: Vault into the saddle
        tags=: [mount]
        stage: charges
        open_to=: [has.athletic-mount, has.dismounted, has.practised-rider]
        do=: {take: condition.dismounted, quiet: true}
      skill.horse-archer:
        name: Horse Archer
        summary: He may shoot while his mount runs, at a further -1 to hit.
        lists: [cavalry]
        learners: has.ride or warband.hung-marauders
        reacts:
          - event: runs
            when: [mounted, has.practised-rider, not has.hanging-low]
            do:
              - {unmark: ran, quiet: true}
              - {give: condition.at-the-gallop, until: turn-ends, quiet: true}
      condition.at-the-gallop:
        summary: -1 to hit with a missile.
        modifiers: [{stat: to-hit, add: -1, when: shooting}]
      skill.mounted-combat-master:
        name: Mounted Combat Master
        summary: When they both ride, an enemy whom he wounds in close combat rolls Whoa Boy! at +1.
        lists: [cavalry]
        learners: has.ride or warband.hung-marauders
        modifiers:
          - stat: injury-roll
            add: 1
            when: [melee, mounted, enemy.mounted, has.practised-rider, not blow.mount]

      # Animal handling
      skill.dog-handler:
        name: Dog Handler
        summary: Dogs within 6" may test on his Ld.
        lists: [academic]
        learners: friend.is.dog or friend.has.dog or has.dog-handler
        modifiers:
          - {stat: leadership-range, set: 6, when: enemy.is.dog}
      skill.wolf-handler:
        name: Wolf Handler
        summary: Wolves within 6" may test on his Ld.
        lists: [academic]
        learners: friend.is.dire-wolf or friend.is.norse-wolf or has.wolf-handler
        modifiers:
          - {stat: leadership-range, set: 6, when: enemy.is.dire-wolf or enemy.is.norse-wolf}
      skill.rat-handler:
        name: Rat Handler
        summary: Giant Rats and Rat Ogres within 6" may test on his Ld.
        lists: [academic]
        learners: friend.is.giant-rat or friend.is.rat-ogre or has.rat-handler
        modifiers:
          - {stat: leadership-range, set: 6, when: enemy.is.giant-rat or enemy.is.rat-ogre}
      skill.squig-handler:
        name: Squig Handler
        summary: Cave Squigs within 6" may test on his Ld.
        lists: [academic]
        learners: friend.is.cave-squig or has.squig-handler
        modifiers:
          - {stat: leadership-range, set: 6, when: enemy.is.cave-squig}
      skill.bear-handler:
        name: Bear Handler
        summary: Bears within 6" may test on his Ld.
        lists: [academic]
        learners: friend.is.bear or has.bear-handler
        modifiers:
          - {stat: leadership-range, set: 6, when: enemy.is.bear}
      skill.beasthound-handler:
        name: Beasthound Handler
        summary: Cold One Beasthounds within 6" may test on his Ld.
        lists: [academic]
        learners: friend.is.cold-one-beasthound or has.beasthound-handler
        modifiers:
          - {stat: leadership-range, set: 6, when: enemy.is.cold-one-beasthound}
      skill.mule-handler:
        name: Mule Handler
        summary: His mule is never stubborn, and he may lead any number of mules.
        lists: [academic]
        learners: has.mule or has.mule-handler
        modifiers: [{stat: test-passes, set: 1, when: [test.reins, has.mule]}]
