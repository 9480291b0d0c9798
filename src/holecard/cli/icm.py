"""`holecard icm`: what tournament stacks are worth in prizes."""

import json
from typing import Annotated

from typer import Argument, Option

from holecard.cli.figures import print_columns, read_number, read_payouts
from holecard.cli.options import JsonOption


def command(
    stacks: Annotated[
        list[str], Argument(metavar="STACK STACK...", help="The chips of 2 to 100 players.")
    ],
    payouts: Annotated[
        str, Option("--payouts", metavar="50,30,20", help="The prizes, from first place down.")
    ],
    as_json: JsonOption = False,
) -> None:
    chips = [read_number("A stack", stack) for stack in stacks]
    prizes = read_payouts(payouts, len(chips))

    from holecard.solver import icm

    values = icm(chips, prizes)
    if as_json:
        print(json.dumps({"values": values}))
        return
    rows = [
        [
            str(player),
            f"{stack:,.15g}",
            f"{stack / sum(chips):.2%}",
            f"{value:,.4f}",
            f"{value / sum(values):.2%}",
        ]
        for player, (stack, value) in enumerate(zip(chips, values, strict=True), 1)
    ]
    print_columns([["Player", "Stack", "Of chips", "Value", "Of prizes"], *rows])
    print("Exact in the Malmuth-Harville model, which knows no skill, seats or blinds.")
