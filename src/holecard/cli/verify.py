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

    found = check(read_proof(file))
    for fault in found.faults[:_MAX_FAULTS]:
        print(f"[ERROR] {fault}", file=sys.stderr)
    if found.faults:
        print(f"The check failed, with {_count(len(found.faults), 'fault')}.")
        raise typer.Exit(1)
    if found.shuffles:
        print(
            f"Checked {_count(found.shuffles, 'shuffle')} and {_count(found.deals, 'deal')}: every "
            f"hash and order is right, and so is each of {_count(found.cards, 'card')} seen."
        )
    else:
        print("Nothing could be checked yet.")
    if found.unseen_cards:
        print(f"Not checked: {_count(found.unseen_cards, 'card')} that you did not see.")
    if found.sealed_shuffles:
        print(
            f"Not checked yet: {_count(found.sealed_shuffles, 'shuffle')} and "
            f"{_count(found.sealed_deals, 'deal')}. A secret comes out when a blackjack shoe is "
            "retired, or when a hold'em table that was made to reveal its shuffles closes."
        )
    if found.shuffles:
        print(
            "The file cannot prove that these are the hashes shown before each shuffle, or that "
            "your entropy is among them: compare those with what you saw at the table."
        )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
