id: border-town
name: Border Town advanced rules
summary: Misfires, wagons, better shields, artefacts and the marks of the Dark Gods.
credit: The authors of Border Town Burning
