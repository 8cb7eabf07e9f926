id: madness
name: At the Mouth of Madness
summary: Warriors gather insanity points, and go mad by degrees.
credit: Town Cryer 8, from the Mordheim mailing list
