"""The simulator's checks. They compare what guests are told with what the database holds."""

import json
import logging
import re
import time
from collections import Counter, defaultdict

from holecard.table.commands import Direct, Move
from holecard.wire.messages import decode_message
from tests.faults.books import key
from tests.faults.seats import faults_in

_GRACE = 6  # seconds of calm, past which a table that owes a change is stuck
# A card in quotes. Starting from the rank is quicker than from every quote.
_CARD = re.compile(r'[2-9TJQKA][cdhs](?<="..)(?=")')
_TOURNAMENT = "SELECT body FROM tournaments WHERE id = '{}'"
_BOARD = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}


class Violation(AssertionError):
    """`args` are the check that failed (chips, seats, lost, twice, hidden, stuck), and why."""


class Audit(logging.Handler):
    """The server would swallow an exception, so each failure is kept until `check` is called."""

    def __init__(self, books):
        super().__init__()
        self.books = books
        self.faults = 0
        self.tournaments = []  # the latest
        self._failures = []
        self._sent, self._done = defaultdict(set), defaultdict(set)
        self._turns = Counter()
        self._public = {}
        self._owed = {}  # by table: the view last seen, and when the server must act by itself

    def expect(self, holds, check, *details):
        if not holds:
            self._failures.append(Violation(check, *details))

    def emit(self, record):
        planted = record.exc_info and record.exc_info[0] is ZeroDivisionError
        self.faults += bool(planted)
        unexpected = record.exc_info or (record.msg == "deal_void" and not self.faults)
        self.expect(planted or not unexpected, "stuck", self.format(record))

    def committed(self):
        entries = self.books.catch_up()
        if any(isinstance(e.command, Direct) or not hasattr(e, "secrets") for _, e in entries):
            for check, *details in faults_in(self.books.query, self.tournaments):
                self.expect(False, check, *details)
        for table, entry in entries:
            self.expect(entry.seq <= self.books[table].seq, "lost", "a gap in the log", entry)
            said = key(entry.guest, entry.command)
            if ids := self._sent.get((table, said)):
                self.expect(self.books[table].entries[said] <= len(ids), "twice", entry)
            if isinstance(entry.command, Move):
                turn = table, entry.guest, entry.command.turn
                self._turns[turn] += 1
                self.expect(self._turns[turn] == 1, "twice", "two moves on one turn", entry)

    def sent(self, table, guest, command_id, command):
        """Whether it has been acknowledged before."""
        said = table, key(guest, command)
        self._sent[said].add(command_id)
        return command_id in self._done.get(said, ())

    def acknowledged(self, table, guest, command_id, command):
        said = key(guest, command)
        self._done[table, said].add(command_id)
        kept = self.books[table].entries[said] >= len(self._done[table, said])
        self.expect(kept, "lost", "acknowledged but not in the log", said)

    def shown(self, table, guest, text):
        view, book = decode_message(text), self.books[table]
        self.expect(view.seq <= book.seq, "lost", "shown before it was committed", text)
        if view.seq > book.seq:
            return view
        name, _, device = guest.partition("/")
        holds_seat = book.devices[name].at(view.seq) == int(device)
        self._check_hidden(book, view, name if holds_seat else None, text)
        deal = view.deal
        public = view.status, view.seats, view.rules, view.shoe, view.chat, deal and deal.events
        first = self._public.setdefault((table, view.seq), public)
        self._public.pop((table, view.seq - 20), None)
        self.expect(first == public, "lost", "one seq was shown two ways", first, public)
        self._check_chips(book, view)
        self._note_what_is_owed(table, view)
        return view

    def lobby_shown(self, lobby):
        self.expect(lobby.seq <= self.books[lobby.id].seq, "lost", "shown too soon", lobby)
        chips = sum(one.stack for one in lobby.players)
        self.expect(chips == lobby.entries * lobby.settings.stack, "chips", lobby)
        if lobby.status != "registering":
            placed = all(bool(one.table) != bool(one.place) for one in lobby.players)
            self.expect(placed, "seats", lobby)

    def check(self, watchers, calm_since):
        """After a step. `watchers` are the open connections."""
        now = time.time()
        for watcher in watchers:
            if now - _GRACE < max(calm_since, watcher.since):
                continue
            book, seq = self.books[watcher.table], watcher.view.seq
            while watcher.takes_changes and seq + 1 in book.entropy:
                seq += 1
            fresh = seq == book.seq or now - _GRACE < book.times[seq + 1]
            self.expect(fresh, "stuck", "a watcher was left behind", watcher.view)
            _, owed_at = self._owed[watcher.table]
            self.expect(now - _GRACE < (owed_at or now), "stuck", "overdue", watcher.view)
            self._check_wait(watcher.view, max(calm_since, watcher.since))
        if self._failures:
            raise self._failures[0]

    def _check_wait(self, view, calm_since):
        """A table may wait for a break to end, or for other tables while those play on."""
        if not (view.tournament and view.tournament.waiting and view.status == "waiting"):
            return
        ((body,),) = self.books.query(_TOURNAMENT.format(view.tournament.id))
        tables = [one["id"] for one in json.loads(body)["tables"] if not one["closed"]]
        latest = max(calm_since, *(self.books[table].times[-1] for table in tables))
        wait = max(view.settings.clock + view.settings.time_bank, view.tournament.break_left or 0)
        all_away = all(seat.sitting_out for seat in view.seats if seat)
        self.expect(all_away or time.time() < latest + wait + _GRACE, "stuck", "waiting", view)

    def _note_what_is_owed(self, table, view):
        deal, now = view.deal, time.time()
        playing = view.status == "playing"
        if playing and view.you is not None and view.seats[view.you].dealt == deal.to_act:
            self.expect(view.legal, "stuck", "the player to act has no move", view)
        last, owed_at = self._owed.get(table, (None, None))
        if last and view.seq <= last.seq:
            return
        if view.tournament and view.tournament.waiting:
            owed_at = None
        elif _waits_for_bot(view):
            same_wait = last and _waits_for_bot(last) and last.deal.events == deal.events
            owed_at = owed_at if same_wait else now
        elif view.time_left != 0 or owed_at is None or view.deal_number != last.deal_number:
            owed_at = None if view.time_left is None else now + view.time_left
        self._owed[table] = view, owed_at

    def _check_chips(self, book, view):
        deal, held = view.deal, sum(seat.stack + seat.bet for seat in view.seats if seat)
        is_open = deal is not None and deal.result is None
        won = book.won.at(view.deal_number - is_open)
        if view.game == "holdem":
            self.expect(won == 0, "chips", "a hand made or lost chips", view)
            held += deal.pot if is_open else 0
        elif is_open:
            held += sum(_staked(deal, seat) for seat in range(len(deal.players)))
        self.expect(held == book.bought.at(view.seq) + won, "chips", held, view)
        self.expect(view.bank in (None, book.banked.at(view.seq) - won), "chips", "bank", view)

    def _check_hidden(self, book, view, name, text):
        deal, seen = view.deal, set(_CARD.findall(text))
        if deal is None:
            allowed = set()
        elif view.game == "holdem":
            allowed = _holdem_cards(book, view, name)
        else:
            dealer = deal.dealer.cards if deal.result else deal.dealer.cards[:1]
            allowed = {*dealer, *(c for p in deal.players for h in p.hands for c in h.cards)}
            counted = sum(view.shoe.seen) + view.shoe.left
            self.expect(deal.result or counted == view.shoe.size - 1, "hidden", "counted", view)
        self.expect(seen <= allowed, "hidden", seen - allowed, name, text)
        self.expect(not any(s in text for s in book.secrets[-2:]), "hidden", "a secret", text)


def _waits_for_bot(view):
    bots = [seat.dealt for seat in view.seats if seat and seat.bot]
    return view.status == "playing" and view.deal.to_act in bots


def _staked(deal, seat):
    """A blackjack player's chips on the felt."""
    player = deal.players[seat]
    aside = sum(side.bet for box in player.boxes for side in box.side_bets)
    return sum(hand.bet for hand in player.hands) + player.insurance + aside


def _holdem_cards(book, view, viewer):
    """What the viewer may see, worked out from the shuffle's secret."""
    deal, pack = view.deal, book.pack(view.deal_number)
    if deal.variant == "short_deck":
        pack = [card for card in pack if card[0] not in "2345"]
    players = len(deal.players)
    dealt = players * (5 if "five" in deal.variant else 4 if "omaha" in deal.variant else 2)
    on_board = 5 if view.deal_number in book.rabbits else _BOARD[deal.street]
    own_to_second = on_board if deal.bomb_pot and not deal.agreed else _run_again(deal)
    allowed = set(pack[dealt : dealt + on_board + (own_to_second if deal.second_board else 0)])
    for seat, name in enumerate(view.names):
        hole = pack[(seat - deal.button - 1) % players : dealt : players]
        chose = name == viewer or (view.deal_number, name) in book.shows
        if chose or _is_tabled(deal, seat) or _claims_bounty(deal, seat, hole):
            allowed.update(hole)
    return allowed


def _run_again(deal):
    """Only once all who are left have agreed."""
    if len(deal.agreed) < sum(not player.folded for player in deal.players):
        return 0
    return len(set(deal.second_board) - set(deal.board))


def _is_tabled(deal, seat):
    live = [player for player in deal.players if not player.folded]
    if len(live) < 2 or deal.players[seat].folded:
        return False
    if deal.result and not deal.result.void:
        return all(event.type != "mucked" or event.seat != seat for event in deal.events)
    # Before they are asked to run it twice, when nobody has anything left to decide.
    able = [player for player in live if not player.all_in]
    asked = len(able) < 2 and not any(player.bet for player in deal.players)
    return deal.players[seat].cards and (asked or deal.result)


def _claims_bounty(deal, seat, hole):
    won = any(event.type == "won" and event.seat == seat for event in deal.events)
    return won and deal.result.bounties and sorted(card[0] for card in hole) == ["2", "7"]
