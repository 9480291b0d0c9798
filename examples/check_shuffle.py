"""Check a table's shuffles without holecard: python check_shuffle.py shuffles.json"""

import hashlib
import itertools
import json
import sys
from pathlib import Path

PACK = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"]


def numbers(seed):
    """The output of SHAKE-256, read as big-endian 32-bit numbers."""
    for count in itertools.count(1):
        yield int.from_bytes(hashlib.shake_256(seed).digest(4 * count)[-4:], "big")


def shuffled(cards, label, shuffle):
    """Fisher-Yates from the last card down, passing over the numbers that would bias it."""
    cards = list(cards)
    stream = numbers(":".join([label, shuffle["secret"], *shuffle["entropy"]]).encode())
    for count in range(len(cards), 1, -1):
        pick = next(number for number in stream if number < 2**32 - 2**32 % count) % count
        cards[count - 1], cards[pick] = cards[pick], cards[count - 1]
    return cards


def check(shuffle, deals):
    name = f"Shuffle {shuffle['number']}"
    if hashlib.sha256(shuffle["secret"].encode()).hexdigest() != shuffle["hash"]:
        sys.exit(f"{name} has the wrong secret.")
    order, drawn = shuffled(PACK * shuffle["packs"], "shoe", shuffle), 0
    order = [card for card in order if card[0] not in shuffle.get("without", "")]  # short deck
    if order != shuffle["order"].split():
        sys.exit(f"{name} has the wrong order.")
    for deal in deals:
        # A blackjack shoe that runs out goes on from its shuffled discards.
        due = order[drawn:] + shuffled(order[:drawn], f"reserve-{drawn}", shuffle)
        seen = deal["cards"].split()
        if any(card not in (due[place], "??") for place, card in enumerate(seen)):
            sys.exit(f"Deal {deal['number']} has a wrong card.")
        drawn += len(seen)
    print(f"{name} is right.")


if __name__ == "__main__":
    export = json.loads(Path(sys.argv[1]).read_bytes())
    for one in export["shuffles"]:
        if one["secret"] is None:
            print(f"Shuffle {one['number']} cannot be checked yet.")
        else:
            check(one, [deal for deal in export["deals"] if deal["shuffle"] == one["number"]])
