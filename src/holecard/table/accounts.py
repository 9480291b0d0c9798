"""The ledger's lines, added up for each person."""

import itertools
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from holecard.table.names import name_key
from holecard.table.records import LedgerLine
from holecard.table.view import Place


class Account(Struct):
    id: int  # its first line's place in the ledger, from 1
    players: list[str]  # its own, then any that the host has merged into it
    since: float = 0
    name: str = ""  # the latest
    label: str = ""  # the name, and a number where an earlier account has it too
    bought: int = 0
    adjusted: int = 0  # by the host
    cashed_out: int = 0
    place: int | None = None

    def add(self, line: LedgerLine) -> None:
        if line.player not in self.players:
            self.players.append(line.player)
        if line.player == self.players[0]:
            self.name = line.name
        if line.kind == "cash_out":
            self.cashed_out -= line.amount
        elif line.kind == "host":
            self.adjusted += line.amount
        else:
            self.bought += line.amount

    def stack(self, holdings: Mapping[str, int]) -> int:
        return sum(holdings.get(player, 0) for player in self.players)

    def net(self, holdings: Mapping[str, int]) -> int:
        return self.stack(holdings) + self.cashed_out - self.bought - self.adjusted


def accounts_in(
    lines: Iterable[LedgerLine], merged: Mapping[str, str], places: Sequence[Place]
) -> list[Account]:
    """In the order of their first buy-in."""
    accounts: dict[str, Account] = {}
    latest: dict[str, Account] = {}  # to sit under each name
    for number, line in enumerate(lines, 1):
        owner = merged.get(line.player, line.player)
        if owner not in accounts:
            accounts[owner] = Account(number, [owner], line.at)
        accounts[owner].add(line)
        if line.kind == "buy_in":
            latest[line.name] = accounts[owner]
    # Nobody sits once there are places to play for, so a name's last holder is the one placed.
    for place in reversed(places):
        latest[place.name].place = place.place
    _label(accounts.values())
    return list(accounts.values())


def _label(accounts: Iterable[Account]) -> None:
    taken: set[str] = set()
    for account in accounts:
        numbered = (f"{account.name} ({number})" for number in itertools.count(2))
        labels = itertools.chain([account.name], numbered)
        account.label = next(label for label in labels if name_key(label) not in taken)
        taken.add(name_key(account.label))
