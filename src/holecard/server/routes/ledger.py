"""Who is up and who is down, and each player's fortunes over the evening."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from typing import Any

from holecard.store.archive import Archive
from holecard.table.accounts import Account, accounts_in
from holecard.table.formats import format_for
from holecard.table.records import BOT, HOUSE, HOUSE_NAME, DealRecord, LedgerLine
from holecard.table.squaring import square

LINES = 500
POINTS = 199  # and one before them, for the start

Standing = dict[str, tuple[int, int]]  # by player: the stack, and the profit so far


def ledger_of(archive: Archive) -> dict[str, Any]:
    """The nets sum to zero. Chips staked in an open deal count as their owner's."""
    table, lines = archive.table, list(archive.ledger())
    holdings, accounts = table.holdings(), accounts_in(lines, table.merged, table.places)
    if holdings[HOUSE] and all(HOUSE not in account.players for account in accounts):
        # A bank with no limit never buys in.
        accounts.insert(0, Account(0, [HOUSE], name=HOUSE_NAME, label=HOUSE_NAME))
    records = [record for _, record in archive.deals_numbered(thinned(archive.deal_count))]
    nets = {account.id: account.net(holdings) for account in accounts}
    return {
        "decimals": archive.setup.settings.decimals,
        "players": [_row(account, holdings) for account in accounts],
        "lines": [
            {"at": line.at, "name": line.name, "kind": line.kind, "amount": line.amount}
            for line in lines[-LINES:]
        ],
        "graph": _graph(records, lines, accounts),
        "squaring": square(nets) if format_for(archive.setup.settings).is_cash else None,
    }


def _row(account: Account, holdings: dict[str, int]) -> dict[str, Any]:
    player = account.players[0]
    return {
        "id": account.id,
        "name": account.name,
        "label": account.label,
        "since": account.since,
        "house": player == HOUSE,
        "bot": player.startswith(BOT),
        "seated": player != HOUSE and any(one in holdings for one in account.players),
        "place": account.place,
        "bought": account.bought,
        "adjusted": account.adjusted,
        "cashed_out": account.cashed_out,
        "stack": account.stack(holdings),
        "net": account.net(holdings),
    }


def thinned(count: int) -> list[int]:
    """At most `POINTS` of the numbers from 1 to `count`, evenly spread, with both ends."""
    if count <= POINTS:
        return list(range(1, count + 1))
    return [1 + step * (count - 1) // (POINTS - 1) for step in range(POINTS)]


def _graph(
    records: Sequence[DealRecord[Any]], lines: Sequence[LedgerLine], accounts: Sequence[Account]
) -> dict[str, Any]:
    """After each deal. Deal 0 is how the first began."""
    points = [{one.player: (one.before, 0) for one in first.players} for first in records[:1]]
    points += _standings(records, lines)
    by_player = {player: account for account in accounts for player in account.players}
    playing = {by_player[player].id: by_player[player] for point in points for player in point}
    return {
        "deals": [0] * bool(records) + [record.number for record in records],
        "series": [_series(account, points) for account in playing.values()],
    }


def _standings(
    records: Sequence[DealRecord[Any]], lines: Sequence[LedgerLine]
) -> Iterator[Standing]:
    waiting, put_in = deque(lines), Counter[str]()
    for deal in records:
        # Chips bought during a deal arrive as it ends, and are not in its stacks.
        while waiting and waiting[0].at <= deal.started and waiting[0].at < deal.ended:
            line = waiting.popleft()
            put_in[line.player] += line.amount
        yield {one.player: (one.after, one.after - put_in[one.player]) for one in deal.players}


def _series(account: Account, points: Sequence[Standing]) -> dict[str, Any]:
    stacks, profits, so_far = [], [], dict[str, int]()
    for point in points:
        present = {player: point[player] for player in account.players if player in point}
        so_far |= {player: profit for player, (_, profit) in present.items()}
        stacks.append(sum(stack for stack, _ in present.values()) if present else None)
        profits.append(sum(so_far.values()) if present else None)
    return {"name": account.name, "label": account.label, "stacks": stacks, "profits": profits}
