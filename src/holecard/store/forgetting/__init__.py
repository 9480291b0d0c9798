"""Forgetting a guest: their own things go, and their name is replaced in what others keep.

A player's id stays. It is the hash of a token that no longer works, and is shown to nobody.
"""
