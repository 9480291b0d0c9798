"""One street's betting solved in milliseconds, with a small model of the streets that follow."""
