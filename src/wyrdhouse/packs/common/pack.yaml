id: common
name: Popular house rules
summary: Rules that many clubs play. Each stands by itself, so pick only those that you want.
credit: Mordheim clubs, in our own words
