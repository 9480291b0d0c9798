"""A tournament of many tables: who is in, the clock, and the orders to its tables. Private."""
