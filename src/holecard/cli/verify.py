"""`holecard verify`: check a table's shuffles."""

import sys
from pathlib import Path
from typing import Annotated

import typer

_MAX_FAULTS = 20


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A table's shuffles.json.")],
) -> None:
    """The exit status is 1 if a hash, an order or a card is wrong."""
    from holecard.history.proof import check, read_proof
    from holecard.history.stats.telling import counted

    found = check(read_proof(file))
    for fault in found.faults[:_MAX_FAULTS]:
        print(f"[ERROR] {fault}", file=sys.stderr)
    if found.faults:
        print(f"The check failed, with {counted(len(found.faults), 'fault')}.")
        raise typer.Exit(1)
    if found.shuffles:
        print(
            f"Checked {counted(found.shuffles, 'shuffle')} and {counted(found.deals, 'deal')}: "
            f"every hash and order is right, and so is each of {counted(found.cards, 'card')} seen."
        )
    else:
        print("Nothing could be checked yet.")
    if found.unseen_cards:
        print(f"Not checked: {counted(found.unseen_cards, 'card')} that you did not see.")
    if found.sealed_shuffles:
        print(
            f"Not checked yet: {counted(found.sealed_shuffles, 'shuffle')} and "
            f"{counted(found.sealed_deals, 'deal')}. A secret comes out when a blackjack shoe is "
            "retired, or when a hold'em table that was made to reveal its shuffles closes."
        )
    if found.shuffles:
        print(
            "The file cannot prove that these are the hashes shown before each shuffle, or that "
            "your entropy is among them: compare those with what you saw at the table."
        )
