rules:
  psychology-abilities:
    title: Psychology
    summary: The states of mind that warriors of many lists share.
    add:
      ability.fear:
        name: Fear
        summary: >-
          Enemies must pass a Ld test to charge him, or when he charges them. He fears nothing
          himself.
        aka: [cause fear, causes fear, fear causing]
        sets: {causes-fear: 1}

      ability.frenzy:
        name: Frenzy
        summary: Doubles his Attacks and must charge, until he is knocked down or stunned.
        aka: [frenzied]
        sets: {frenzied: 1}

      ability.hatred:
        name: Hatred
        summary: Re-rolls misses against a hated enemy in a combat's first round.
        aka: [hate]
        sets: {hates: 1}

      ability.stupidity:
        name: Stupidity
        summary: >-
          Tests Ld each turn. On a failure he neither fights nor casts, and shambles or stands.
        aka: [stupid]
        sets: {stupid: 1}

      ability.immune-to-fear:
        name: Immune to Fear
        summary: Never takes a fear test.
        sets: {ignores-fear: 1}

      ability.immune-to-all-alone:
        name: Immune to All Alone
        summary: Never takes an All Alone test.
        sets: {ignores-all-alone: 1}

      ability.immune-to-psychology:
        name: Immune to Psychology
        summary: Ignores all psychology, and never leaves a combat.
        aka: [immune to psych]
        sets: {ignores-psychology: 1}
        modifiers:
          - {stat: barred, add: 1, when: action.escape, label: He never leaves a combat}

      ability.auto-ld:
        name: Unshakeable
        summary: Passes every Ld test without a roll, Rout tests apart.
        aka: [passes all Ld tests]
        modifiers:
          - {stat: test-passes, set: 1, when: [test.leadership, not test.rout]}
