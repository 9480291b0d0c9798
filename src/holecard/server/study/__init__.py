"""Studying hands: what guests upload, and what was played at the tables here."""
