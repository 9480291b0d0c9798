"""The steps that take a guest's name out of every game, each small enough for play to go on."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from holecard.server.live_log import mint, until_won
from holecard.store import uploads
from holecard.store.errors import NotFound
from holecard.store.forgetting import guests, parts, tables, tournaments
from holecard.store.forgetting.tables import Renaming
from holecard.store.store import Store

Item = TypeVar("Item")

_ROWS_AT_ONCE = 20  # each deal is unpacked and packed again, while other tables wait
_RACER = "a deletion"


async def erase_guest(store: Store, guest: str) -> None:
    """Once their token has been stopped."""
    while await store.write(uploads.sweep):
        pass
    failure: Exception | None = None
    for game_id, logs in (await store.read(parts.games_of, guest)).items():
        try:
            await _rename_in_game(store, await store.read(parts.part_in, guest, game_id, logs))
        except NotFound:
            continue
        except Exception as error:
            failure = error  # one damaged table must not keep the name at the others
    if failure:
        raise failure
    await store.write(guests.finish, guest)


async def _rename_in_game(store: Store, part: parts.Part) -> None:
    names = await until_won(lambda: store.write(guests.stand_ins, part), _RACER)
    if part.is_tournament:
        await until_won(lambda: store.announce(tournaments.rename_entrants, part, names), _RACER)
    for trail in part.trails:
        await _rename_at_table(store, Renaming(trail, part.players, names))


async def _rename_at_table(store: Store, renaming: Renaming) -> None:
    """The past comes first, so that whoever reads the table afresh finds none of the name."""
    settled = await store.read(tables.settled_deals, renaming.table_id)
    for page in _pages(range(1, settled + 1)):
        await store.write(tables.rename_deals, renaming, page[0] - 1, page[-1])
    for lines in _pages(await store.read(tables.their_chat, renaming)):
        await store.write(tables.rewrite_chat, renaming.table_id, lines)
    await until_won(lambda: store.announce(tables.rename_present, renaming, settled, mint), _RACER)
    # They are all behind a snapshot now, so none of them will be replayed.
    for seqs in _pages(renaming.lines()):
        await store.write(tables.rewrite_lines, renaming, seqs)


def _pages(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + _ROWS_AT_ONCE] for start in range(0, len(items), _ROWS_AT_ONCE))
