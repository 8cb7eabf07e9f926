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

      ability.frenzy:
        name: Frenzy
        summary: Doubles his Attacks and must charge, until he is knocked down or stunned.
        aka: [frenzied]

      ability.hatred:
        name: Hatred
        summary: Re-rolls misses against a hated enemy in a combat's first round.
        aka: [hate]

      ability.stupidity:
        name: Stupidity
        summary: >-
          Tests Ld each turn. On a failure he neither fights nor casts, and shambles or stands.
        aka: [stupid]

      ability.immune-to-fear:
        name: Immune to Fear
        summary: Never takes a fear test.

      ability.immune-to-all-alone:
        name: Immune to All Alone
        summary: Never takes an All Alone test.

      ability.immune-to-psychology:
        name: Immune to Psychology
        summary: Ignores all psychology, and never leaves a combat.
        aka: [immune to psych]

      ability.auto-ld:
        name: Unshakeable
        summary: Passes every Ld test without a roll, Rout tests apart.
        aka: [passes all Ld tests]
