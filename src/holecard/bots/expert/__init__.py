"""The bot that plays by the trained tables, and by solving each street as it comes."""

from holecard.bots.expert.player import Expert

__all__ = ["Expert"]
