"""The solver for the page. `solves.py` runs in the server, and the rest in its workers."""
