"""`holecard serve`, but with cards that a test has chosen: python -m tests.stacked_room FOLDER ...

A file in FOLDER that is named by a shuffle's published hash holds the cards to put on top of it.
"""

import sys
from pathlib import Path

from holecard.cards import parse_cards
from holecard.cards.deck import with_on_top
from holecard.cli.app import main
from holecard.table import shuffle


def stack_shuffles(folder):
    fair = shuffle.shuffled_packs

    def stacked(secret, *more):
        chosen = folder / shuffle.commitment(secret)
        top = parse_cards(chosen.read_text()) if chosen.exists() else ()
        return with_on_top(top, fair(secret, *more))

    shuffle.shuffled_packs = stacked


if __name__ == "__main__":
    stack_shuffles(Path(sys.argv.pop(1)))
    main()
