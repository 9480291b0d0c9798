"""All that the terminal knows of hold'em."""

from holecard.terminal.games import Face
from holecard.terminal.holdem.asides import ASIDES, after_hand
from holecard.terminal.holdem.decision import decision
from holecard.terminal.holdem.story import tell
from holecard.terminal.holdem.terms import news, terms

FACE = Face(
    terms, tell, decision, shares_keyboard=False, news=news, asides=ASIDES, after_deal=after_hand
)
