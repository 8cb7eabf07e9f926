rules:
  run-and-hide:
    title: Running and hiding
    summary: A few warriors may hide at the end of a run.
    supplement: true
    add:
      ability.run-and-hide:
        name: Run and Hide
        summary: He may hide at the end of a run, and stay hidden as he runs.
        tags: [runs-and-hides]

      action.run-and-hide:
        like: action.hide
        name: Run and hide
        tags+: [run]
        pace: 2
        climbs: false
        open_to: has.runs-and-hides
        bars:
          stood-up: {when: stood-up, because: He has only just stood up}
