id: core
name: Mordheim
summary: The game as the 2005 Living Rulebook and its Rules Review have it.
credit: Games Workshop; designed by Tuomas Pirinen
base: true
