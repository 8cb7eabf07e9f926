id: streamlined
name: Streamlined
summary: A shared turn, one stunned state and simpler weapons.
credit: A forum draft of August 2010, the forerunner of Coreheim
