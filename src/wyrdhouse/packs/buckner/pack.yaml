id: buckner
name: Buckner's errata
summary: One organiser's errata, tuned over several long campaigns.
credit: Richard Buckner III
