"""What the commands for blackjack's odds share."""

import re
import unicodedata
from collections.abc import Collection
from typing import Annotated, cast

from typer import Option

from holecard.blackjack.rules import Rules
from holecard.errors import InvalidInput, quoted

ShoeOption = Annotated[
    str | None,
    Option(
        "--shoe",
        metavar="COUNTS",
        help="The cards in the shoe before the deal, as ten counts: A, 2 to 9, T. By default, all.",
    ),
]


def read_rules(rules: str | None, sets: list[str] | None) -> Rules:
    """For one seat with no table around it, so no setting applies."""
    return _read(rules, sets, Rules.__struct_fields__)


def read_first_round(rules: str | None, sets: list[str] | None, shoe: str | None = None) -> Rules:
    """Exact odds are for a shoe's first round, and a `shoe` takes the place of the decks."""
    applies = set(Rules.__struct_fields__) - {"penetration", "decks" if shoe else ""}
    return _read(rules, sets, applies)


def _read(rules: str | None, sets: list[str] | None, applies: Collection[str]) -> Rules:
    from holecard.cli.setup import read_setup  # it loads the table, which --help need not

    return cast(Rules, read_setup("blackjack", rules, sets, applies).rules)


def read_counts(text: str | None) -> list[int] | None:
    if text is None:
        return None
    words = re.findall(r"[^\s,;\[\]()]+", unicodedata.normalize("NFKC", text))
    if len(words) != 10 or not all(re.fullmatch("[0-9]{1,9}", word) for word in words):
        raise InvalidInput(
            "bad_shoe",
            "--shoe takes ten counts, for A, 2 to 9 and T, such as 4,4,4,4,4,4,4,4,4,16; "
            "not {text}.",
            text=quoted(text),
        )
    return [int(word) for word in words]


def decks_in_words(rules: Rules) -> str:
    return "1 deck" if rules.decks == 1 else f"{rules.decks} decks"


def describe(rules: Rules, shoe: list[int] | None = None) -> str:
    """The rules that bear on the odds, in one line."""
    doubling = "no doubling" if rules.double_on == "none" else f"double on {rules.double_on}"
    splits = rules.max_hands > 1
    parts = {
        decks_in_words(rules) if shoe is None else f"A shoe of {sum(shoe)} cards": True,
        f"dealer {'hits' if rules.dealer_hits_soft_17 else 'stands on'} soft 17": True,
        f"a natural pays {rules.natural_pays}": True,
        "no peek": not rules.dealer_peeks,
        "original bets only": rules.original_bets_only and not rules.dealer_peeks,
        "dealer wins ties": rules.ties == "dealer",
        doubling.replace("any", "any two cards"): True,
        f"split to {rules.max_hands} hands" if splits else "no splitting": True,
        "double after a split": splits and rules.double_after_split and rules.double_on != "none",
        "resplit aces": rules.resplit_aces and rules.max_hands > 2,
        "hit split aces": splits and rules.hit_split_aces,
        "late surrender": rules.surrender == "late",
        "early surrender": rules.surrender == "early",
        "early surrender but not against an ace": rules.surrender == "early_ten",
        f"{rules.charlie}-card Charlie": rules.charlie > 0,
    }
    return ", ".join(part for part, applies in parts.items() if applies)


def side_bet_notes(rules: Rules) -> list[str]:
    from holecard.odds.blackjack.side_bets import side_bet_ev

    return [
        f"The side bet {name} has an exact house edge of {-side_bet_ev(rules, name):.2%}."
        for name in rules.side_bets
    ]
