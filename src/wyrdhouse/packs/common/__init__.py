"""This pack is a gallery of rules that many clubs play, to be picked one by one."""
