"""Reading the records that any version wrote, as today's."""

from typing import Any, TypeVar

from msgspec import Struct, ValidationError, convert, json

from holecard.blackjack.record import RoundRecord
from holecard.blackjack.view import View as BlackjackView
from holecard.holdem import Rules
from holecard.holdem.betting import Betting
from holecard.holdem.record import HandRecord
from holecard.holdem.terms import Terms, terms_under
from holecard.holdem.view import Posted
from holecard.holdem.view import View as HoldemView
from holecard.table.games import GAMES
from holecard.table.records import VERSION, DealRecord, Snapshot, too_new

Record = TypeVar("Record")
Fields = dict[str, Any]


class _OfGame(Struct):
    game: str


def read(kind: type[Record], version: int, body: str) -> Record:
    """A deal is read by `read_deal`, which knows its game."""
    if version > VERSION:
        raise too_new(f"format {version}")
    try:
        if version == 1 and kind is Snapshot:
            # The dealer's record held the level and the places.
            fields = json.decode(body)
            return convert(fields | {"format": fields.get("dealer")}, kind)
        return json.decode(body, type=kind)
    except ValidationError as error:
        # That is msgspec's word for a tag or a choice that it does not know. The rest is damage.
        if str(error).startswith("Invalid"):
            raise too_new(str(error)) from None
        raise


def read_deal(version: int, body: str, decimals: int) -> DealRecord[Any]:
    """`decimals` are the table's, which version 1 does not repeat."""
    if version == 1:
        return convert(_deal_from_1(json.decode(body), decimals), DealRecord[Any])
    game = read(_OfGame, version, body).game
    if game not in GAMES:
        raise too_new(game)
    play: Any = GAMES[game].record
    return read(DealRecord[play], version, body)


def _deal_from_1(fields: Fields, decimals: int) -> Fields:
    """It held a spectator's view, with each player's cards beside it, and no terms."""
    view = convert(fields["view"], BlackjackView | HoldemView)
    if isinstance(view, BlackjackView):
        return fields | {"game": "blackjack", "play": RoundRecord(view)}
    hand = HandRecord(
        terms=_terms_from_1(fields, view),
        names=tuple(one["name"] for one in fields["players"]),
        holes=tuple(tuple(one["hole"]) for one in fields["players"]),
        events=view.events,
        result=view.result,
        decimals=decimals,
    )
    return fields | {"game": "holdem", "play": hand}


def _terms_from_1(fields: Fields, view: HoldemView) -> Terms:
    """The events have what short stacks could pay, and not what was asked."""
    rules, stacks = convert(fields["rules"], Rules), [one["before"] for one in fields["players"]]
    posted = [event for event in view.events if type(event) is Posted]
    posts = [event.seat for event in posted if event.kind == "post"]

    def asked(dead: bool) -> Terms:
        return terms_under(
            rules, stacks, view.button, fields["min_bet"], dead_small_blind=dead, posts=posts
        )

    usual = asked(dead=False)
    return usual if len(stacks) == 2 or Betting(usual).post() == posted else asked(dead=True)
