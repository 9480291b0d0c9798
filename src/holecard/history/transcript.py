"""A hand as a site tells it, line by line. Its sums are checked, and then it is played."""

from bisect import bisect
from operator import attrgetter
from typing import Any, Literal

from msgspec import Struct

from holecard.errors import HolecardError, InvalidInput, quoted
from holecard.history.amounts import as_chips
from holecard.history.heading import Heading
from holecard.history.payout import Payout, as_paid
from holecard.history.replay import BadLine, Line, Moves, Replay, Verb
from holecard.holdem import Deal, Script
from holecard.holdem.deal import chips_of, deal_on, record_of
from holecard.holdem.ranking import UNKNOWN
from holecard.holdem.record import HandRecord
from holecard.holdem.script import padded, revealed, script_on
from holecard.holdem.terms import DEAD, Forced, Terms
from holecard.holdem.variant import VARIANTS, Cards
from holecard.holdem.view import ForcedKind

PostKind = ForcedKind | Literal["missed_blind"]

_SEAT = attrgetter("seat")
# By the card-room rules; then with bets of any size; then with short blinds as paid.
_READINGS = (False, True), (True, True), (True, False)


class AtLine(Exception):
    """An error, with the line of the hand that has it, from 0."""

    def __init__(self, line: int, error: HolecardError) -> None:
        self.line, self.error = line, error


def no_player(name: str) -> InvalidInput:
    return InvalidInput("bad_history", "There is no player {player}.", player=quoted(name))


def not_understood(text: str) -> InvalidInput:
    return InvalidInput("bad_history", "{text} is not understood.", text=quoted(text))


class Played(Struct):
    record: HandRecord
    heading: Heading
    script: Script
    moves: Moves
    end: Deal
    oddity: AtLine | None  # a bet of a size that the card-room rules forbid


class Player(Struct, eq=False, gc=False):
    seat: int
    name: str
    stack: int
    place: int = -1  # from the button's left, once it is known that they were dealt in
    paid: int = 0
    bet: int = 0  # on this street
    collected: int = 0
    from_site: int = 0
    bounty: int = 0
    hole: Cards = ()
    shown: Cards = ()


# Who was dealt in, from the button's left; the cards; and the moves.
Checked = tuple[list[Player], Script, list[Line]]


class Transcript:
    """A reader fills it in. Amounts are in units."""

    def __init__(self, variant: str, limit: str, decimals: int) -> None:
        self.variant, self.limit, self.decimals = variant, limit, decimals
        self.players: dict[str, Player] = {}
        self.button: int | None = None  # a seat's number, which may be empty
        self.blinds = self.fixed_bets = 0, 0
        self.added = self.rake = 0
        self.total: int | None = None  # the pot, where the file states it
        self.boards: list[Cards] = [(), (), ()]
        self.side_by_side = False  # or else any second board is a second run
        self.forfeits: list[Player] = []  # who cashed out, and left their winnings to the site
        self.hero: Player | None = None
        self.details: dict[str, Any] = {}  # the rest of its heading
        self._posts: list[tuple[Player, PostKind, int, bool]] = []  # and whether all-in
        self._small: Player | None = None  # who posted that blind
        self._big: Player | None = None
        self._antes: dict[Player, int] = {}
        self._moves: list[tuple[int, Verb, Player | None, Any]] = []
        self._folded: list[Player] = []

    def seat(self, number: int, name: str, stack: int) -> None:
        if name in self.players:
            raise InvalidInput("bad_history", "{player} has two seats.", player=quoted(name))
        self.players[name] = Player(number, name, stack)

    def post(self, player: Player, kind: PostKind, amount: int) -> None:
        """Blinds out of turn come after those in turn, and a second small blind is dead.

        A straddle is a total. A heading may have the next level's blinds, so those posted stand,
        unless they are all that the player has. A second ante is the big blind's, for everyone.
        """
        amount -= player.bet if kind == "straddle" else 0
        (small, big), short = self.blinds, amount == player.stack - player.paid
        if kind == "small_blind" and (self._small or self._big):
            kind = "missed_blind"
        elif kind == "big_blind" and self._big:
            kind = "post"
        elif kind == "small_blind":
            self._small, self.blinds = player, (max(small, amount) if short else amount, big)
        elif kind == "big_blind":
            self._big, self.blinds = player, (small, max(big, amount) if short else amount)
        elif kind == "ante" and player in self._antes:
            kind = "big_blind_ante"
        elif kind == "ante":
            self._antes[player] = amount
        self._posts.append((player, kind, amount, short))
        player.place = 0
        player.paid += amount
        player.bet += 0 if kind in DEAD else amount

    def move(self, line: int, verb: Verb, player: Player, total: int = 0) -> None:
        """`total` is the player's bet on this street after a call or a raise."""
        self._moves.append((line, verb, player, total))
        player.place = 0
        if total:
            player.paid += total - player.bet
            player.bet = total
        elif verb == "fold":
            self._folded.append(player)

    def deal_street(self, line: int, board: int, whole: Cards) -> None:
        before = self.boards[board]
        # A second run begins with the cards that it shares with the first.
        sized = len(whole) == (len(before) + 1 if before else 3) or (board and not before)
        if whole[: len(before)] != before or not sized:
            raise InvalidInput("bad_history", "That does not follow from the board so far.")
        self.boards[board] = whole
        if not board:
            self._moves.append((line, "board", None, whole[len(before) :]))
            for player in self.players.values():
                player.bet = 0

    def learn(self, player: Player, cards: Cards, shown: bool = False) -> None:
        size = VARIANTS[self.variant].hole_cards
        player.hole = revealed(player.hole, cards) if player.hole else padded(cards, size)
        if shown:
            player.shown = revealed(padded(player.shown, size), cards)

    def checked(self) -> Checked:
        dealt = self._dealt_in()
        self._check_sums()
        lines = [
            Line(verb, player.place, told) if player else Line(verb, 0, 0, told)
            for _, verb, player, told in self._moves
        ]
        return dealt, self._script(dealt), lines

    def play(self, checked: Checked) -> Played:
        dealt, script, lines = checked
        names, errors = [player.name for player in dealt], []
        for any_size, in_full in _READINGS:
            deal = deal_on(self._terms(dealt, self._forced(dealt, in_full), any_size), script)
            try:
                moves = Replay(deal, names, self.decimals, 1, early_folds=True).run(lines)
                record = self._paid(deal, dealt, names)
            except BadLine as bad:
                errors.append(AtLine(self._moves[bad.index][0], bad.error))
            except InvalidInput as error:
                errors.append(AtLine(0, error))
            else:
                oddity = next((one for one in errors if one.error.code == "bad_amount"), None)
                return Played(record, self._heading(dealt), script, moves, deal, oddity)
        raise errors[min(1, len(errors) - 1)]

    def _is_bomb_pot(self) -> bool:
        begins_on_flop = bool(self._moves) and self._moves[0][1] == "board"
        return begins_on_flop and all(kind in DEAD for _, kind, _, _ in self._posts)

    def _dealt_in(self) -> list[Player]:
        """From the button's left. Whoever neither posts nor moves was sitting out."""
        seated = [player for player in self.players.values() if player.place >= 0]
        if len(seated) < 2:
            raise InvalidInput("bad_players", "A hand needs at least two players.")
        button, small = self.button, self._small
        if small and len(seated) == 2:
            button = small.seat
        elif button is None:
            button = (small or self._big or seated[0]).seat - 1
        seated.sort(key=_SEAT)
        left = bisect(seated, button, key=_SEAT)
        seated = seated[left:] + seated[:left]
        for place, player in enumerate(seated):
            player.place = place
        return seated

    def _check_sums(self) -> None:
        put_in, out = self.added, self.rake
        for player in self.players.values():
            if player.place < 0 and (player.paid or player.collected or player.from_site):
                raise InvalidInput(
                    "bad_pot", "{player} is paid, but was not dealt in.", player=quoted(player.name)
                )
            put_in += player.paid
            out += player.collected
        total = put_in if self.total is None else self.total
        if put_in != total or out > total or (out < total and not self.forfeits):
            raise InvalidInput(
                "bad_pot",
                "The pot does not add up: {put_in} is put in, the total is {total}, "
                "and {out} is paid out or raked.",
                **{
                    name: as_chips(units, self.decimals)
                    for name, units in (("put_in", put_in), ("total", total), ("out", out))
                },
            )

    def _script(self, dealt: list[Player]) -> Script:
        """A live hand that is neither shown in full nor paid was mucked."""
        unseen = VARIANTS[self.variant].unseen
        showdown: dict[int, Cards | None] = {}
        for player in dealt:
            whole = player.shown and UNKNOWN not in player.shown and player not in self._folded
            if whole or (player.shown and player.collected):
                showdown[player.place] = player.shown
            elif not player.collected:
                showdown[player.place] = None
        holes = [player.hole or unseen for player in dealt]
        return script_on(self.variant, holes, self.boards[0], self.boards[1], showdown)

    def _terms(self, dealt: list[Player], forced: tuple[Forced, ...], any_size: bool) -> Terms:
        small, big = self.blinds
        bomb_pot = self._is_bomb_pot()
        dead = self.limit == "pot" and len(dealt) > 2 and not self._small
        return Terms(
            tuple([player.stack for player in dealt]),
            len(dealt) - 1,
            forced,
            self.fixed_bets[0] or big or 1,
            variant=self.variant,
            limit=self.limit,
            big_bet=self.fixed_bets[1],
            dead_blind=small if dead and not bomb_pot else 0,
            bomb_pot=bomb_pot,
            boards=2 if self.side_by_side else 1,
            run_twice=bool(self.boards[1]) and not self.side_by_side,
            added=self.added,
            any_size=any_size,
        )

    def _forced(self, dealt: list[Player], in_full: bool) -> tuple[Forced, ...]:
        """What was asked. The file has only what a short stack could pay."""
        antes, (small, big) = self._antes, self.blinds if in_full else (0, 0)
        asked = {"small_blind": small, "big_blind": big, "straddle": 2 * big}
        asked["ante"] = max(antes.values()) if antes else 0
        forced: list[Forced] = []
        for player, kind, amount, short in self._posts:
            if kind == "ante" and len(antes) == 1:
                kind = "big_blind_ante"
            forced.append(
                (player.place, kind, max(amount, asked.get(kind, 0)) if short else amount)
            )
        if antes and big and not (self._big or self._is_bomb_pot()):
            player = dealt[self._big_blinds_place(len(dealt))]
            if any(short for who, _, _, short in self._posts if who is player):  # by the ante
                forced.insert(len(antes) + bool(self._small), (player.place, "big_blind", big))
        return tuple(forced)

    def _big_blinds_place(self, players: int) -> int:
        if self._small:
            return (self._small.place + 1) % players
        return int(players > 2) if self.blinds[0] else players - 1

    def _paid(self, deal: Deal, dealt: list[Player], names: list[str]) -> HandRecord:
        if deal.to_act is not None:
            raise InvalidInput(
                "cut_short", "It stops while {player} is to act.", player=names[deal.to_act]
            )
        behind, pots = chips_of(deal)
        # Some files leave an uncalled bet in the pot, and pay it back with the rest.
        collected = [p.collected - p.paid + p.stack - behind[p.place] for p in dealt]
        payout = Payout(collected=collected, rake=self.rake, third_board=self.boards[2])
        for player in dealt:
            if player.from_site or player in self.forfeits:
                payout.from_site = [one.from_site for one in dealt]
                payout.forfeits = [one.place for one in self.forfeits]
            if player.bounty:
                payout.bounties = [one.bounty for one in dealt]
        return as_paid(record_of(deal, names, self.decimals), behind, pots, payout)

    def _heading(self, dealt: list[Player]) -> Heading:
        hero = self.hero.place if self.hero and self.hero.place >= 0 else None
        seats = tuple(map(_SEAT, dealt))
        return Heading(blinds=self.blinds, seats=seats, hero=hero, **self.details)
