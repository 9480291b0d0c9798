"""Equity in any flop game, from tables that the engine fills. It is NumPy, so nothing compiles."""
