"""The ranges before the flop that ship with holecard: their training, their file and their use."""
