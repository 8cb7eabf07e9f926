rules:
  trampling:
    title: Trampling
    summary: The further attack that Combat Riding gives on a charge.
    credit: Blazing Saddles, in the Mordheim Annual 2002
    supplement: true
    add:
      condition.trampling:
        summary: One more attack, at S4.
        modifiers:
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: hit-strength, at_least: 4, when: blow.trampling}
          - {stat: hit-strength, at_most: 4, when: blow.trampling}
