rules:
  allowed:
    title: What a campaign allows
    summary: The grades of list, hireling and item that are on offer, and single ones beside them.
    rulings:
      - With no grade named, the first 22 lists are on offer, with their hirelings and equipment.
      - A warband is always offered its own list's gear, and whatever a house rule adds or prices.
      - What is not allowed is only not on offer. A roster that has it stays legal.
    settings:
      grades: {label: "Grades (all, or any of core, 1a, 1b, 1c and 2a)", default: []}
      originals:
        label: The first 22 lists, with their hirelings and equipment
        default: "false"
        options: {"false": Go by their grades, "true": Are on offer whatever their grades}
      lists: {label: Single lists, default: []}
      hirelings: {label: Single Hired Swords and Dramatis Personae, default: []}
      items: {label: Single items, default: []}
    add:
      allowed.published:
        name: What we allow
        grades: $grades
        originals: $originals
        lists: $lists
        hirelings: $hirelings
        items: $items
