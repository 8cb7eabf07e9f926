id: sewers
name: Sewer Rats
summary: Battles in the dark under the city, with an experience track of their own.
credit: Town Cryer 7; scenarios by Christian Ellegaard
