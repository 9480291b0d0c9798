"""Before the flop: what stacks are worth in prizes, and the game of all-in or fold."""
