"""Each command is a module, which holds either a function of the same name or a `group`."""
