"""Clubs: their members, their games and their standings."""
