rules:
  hobgoblin-race:
    title: Hobgoblins
    summary: The highest characteristics that a Hobgoblin can reach.
    supplement: true
    add:
      race.hobgoblin: {name: Hobgoblin, tags: [greenskin], maximums: 4 5 5 4 4 3 5 3 8}
