import io
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from queue import Queue

import pytest

from holecard.client import Client
from holecard.errors import HolecardError
from holecard.terminal import tokens
from holecard.terminal.arrival import take_seat
from holecard.terminal.coaching import Coach
from holecard.terminal.keyboard import Stop
from holecard.terminal.person import Person
from holecard.terminal.remote import RemoteGame
from tests.room import PATIENCE, Guest, Room, eventually
from tests.server.deals import in_a_hand
from tests.terminal.session import screen_on
from tests.tournament_scenes import SLOW, Field


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Room(tmp_path_factory.mktemp("room")) as room:
        yield room


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tokens, "user_data_path", lambda *_, **__: tmp_path / "data")
    return tmp_path / "data"


class Visitor:
    """A person at `holecard join`, in a thread of this process."""

    def __init__(self, link, name, live):
        self._page, self._typed, self._read = io.StringIO(), Queue(), 0
        screen, keyboard = screen_on(self._page, live=live), iter(self._typed.get, None)
        self.client = take_seat(screen, keyboard, link, name)
        game = RemoteGame(screen, self.client, Coach(screen))
        self._thread = threading.Thread(target=game.play, args=[Person(game, keyboard).take_part])
        self._thread.start()

    @property
    def shown(self):
        return self._page.getvalue()

    def sees(self, text):
        """Wait for text that comes after all that was seen before."""
        eventually(lambda: text in self.shown[self._read :] or not self._thread.is_alive())
        assert text in self.shown[self._read :], self.shown
        self._read = self.shown.index(text, self._read) + len(text)

    def types(self, *lines):
        for line in lines:
            self._typed.put(line)

    def answers(self, question, line):
        self.sees(question)
        self.types(line)

    def goes(self):
        self.types(None)
        self._thread.join(PATIENCE)
        self.client.close()


@pytest.fixture
def join(room):
    with ExitStack() as stack:

        def join(table, name, live=True):
            visitor = Visitor(f"{room.url}/t/{table}", name, live)
            stack.callback(visitor.goes)
            return visitor

        yield join


def test_a_person_bets_on_two_boxes_and_is_asked_afresh_after_a_refusal(room, join):
    table = room.guest().create("blackjack", "european", clock=0)
    room.stack(table, "8h Ts 9c 8h Kd Td")
    bo = join(table, "Bo")
    bo.answers("Bo, your bet?", "10 pp 20 / 5")
    bo.sees("[ERROR] The amount must be from 1 to 10.")
    bo.answers("Bo, your bet? (1 to 1000)", "10 pp 2 / 5")
    bo.answers("Bo (box 1), 16 against", "s")
    bo.answers("Bo (box 2), 20 against", "s")
    bo.sees("Chips: Bo 1045")
    assert "That question has passed" not in bo.shown


def test_a_person_plays_blackjack_with_the_local_prompts_across_a_restart(room, join):
    table, ada = room.seated("blackjack", names=["Ada"], cards="Ts 5h 9c Td 6h 8c Kd", clock=0)
    bo = join(table, "Bo")
    bo.answers("Bo, your bet? (1 to 1000)", "1.5")
    bo.sees("[ERROR] The amount must be a multiple of 1.")
    bo.answers("Bo, your bet?", "10")
    bo.sees("Waiting for the others.")
    ada.move(table, "bet", 500)
    ada.move(table, "deal")
    bo.answers("Ada's cards: 10♠, 10♦", "d")
    bo.sees("[ERROR] It is not your turn.")
    room.restart()
    bo.sees("Reconnecting")
    bo.sees("Connected again.")
    ada.move(table, "stand")
    bo.sees("Ada stands.")
    bo.answers("Bo, 11 against 9♣.", "d")
    bo.sees("## Final profits\nDealer: -25\nAda: 5\nBo: 20\n")
    assert bo.shown.count("## Round 1") == 1


def test_a_person_chats_tops_up_sits_out_and_leaves(room, join):
    table, ada = room.seated("blackjack", names=["Ada"], clock=0)
    bo = join(table, "Bo")
    ada.do(table, "chat", text="[red]hi")
    bo.answers("<Ada> [red]hi", "say Hello  there")
    bo.answers("<Bo> Hello  there", "top 500")
    bo.answers("Bo added 500 in chips.", "out")
    bo.answers("Bo: sitting out. Come back in?", "n")
    assert ada.view(table)["seats"][1] == {"name": "Bo", "stack": 150_000, "sitting_out": True}
    bo.types("back")
    bo.answers("Bo came back.", "/leave")
    bo.sees("Bo left the table.")
    bo.sees("Thanks for playing.")
    assert ada.view(table)["seats"][1] is None


def test_a_line_meant_for_a_question_that_the_clock_took_moves_no_chips(room, join):
    table, ada = room.seated("holdem", names=["Ada"], clock=3)
    bo = join(table, "Bo")
    ada.move(table, "deal")
    bo.sees("[f] fold? (")
    bo.sees("That question has passed.")
    # With no clock, and called back in from another tab, Bo soon has a later decision.
    ada.do(table, "configure", settings={"clock": 0, "deal_delay": 0})
    tab = Guest(room, bo.client.token)
    tab.do(table, "sit_in")
    bo.sees("## Hand 2")
    ada.until(table, lambda view: view["legal"])
    ada.move(table, "call")
    bo.answers("Ada called 5", "all")
    bo.sees("[c] check")
    assert tab.view(table)["deal"]["pot"] == 20


def test_answers_from_a_pipe_wait_for_their_questions(room, join):
    table, ada = room.seated("holdem", names=["Ada"], cards="As 7c Ad 2d", clock=0)
    bo = join(table, "Bo", live=False)
    bo.types("r 30")
    ada.move(table, "deal")
    bo.sees("Your cards: 7♣, 2♦")
    bo.sees("Bo raised to 30")
    ada.move(table, "fold")
    bo.sees("Bo won 20")
    assert "A♠" not in bo.shown
    ada.do(table, "close")
    bo.sees("The table is closed.")
    bo.sees("Thanks for playing.")


def test_a_person_picks_the_game_hunts_the_rabbit_and_runs_it_twice(room, join):
    home = {"games": ["texas", "omaha/fixed"], "dealers_choice": True, "rabbit": True}
    table, ada = room.seated("holdem", names=["Ada"], clock=0, run_twice=True, stack=20, **home)
    bo = join(table, "Bo", live=False)
    bo.answers("The button picks from: [1] No-limit hold'em, [2] Fixed-limit Omaha", "bomb")
    bo.answers("[ERROR] Only the host", "pick omaha")
    bo.sees("Bo picked Fixed-limit Omaha.")
    ada.move(table, "deal")
    bo.sees("## Hand 1 · Fixed-limit Omaha")
    bo.answers("[c] call 5, [all] all-in", "f")
    bo.answers("Ada won", "rabbit")
    bo.sees("What would have come: ")
    ada.do(table, "configure", settings={"deal_delay": 0})
    bo.sees("## Hand 2 · No-limit hold'em")
    ada.move(table, "raise_to", 25)
    bo.answers("[f] fold?", "c")
    bo.sees("Equity (exact): ")
    bo.answers("Run it twice?", "y")
    ada.until(table, lambda view: view["legal"])
    ada.move(table, "run_twice")
    bo.sees("Board 2 · River: ")


def test_a_guest_waits_for_approval_and_hears_of_a_pause_and_of_removal(room, join):
    table, ada = room.seated("blackjack", names=["Ada"], clock=0, approval=True)
    bo = join(table, "Bo")
    bo.sees("Waiting for the host to approve.")
    ada.do(table, "answer", request=ada.view(table)["requests"][0]["id"], approve=True)
    bo.sees("Bo, your bet?")
    ada.do(table, "pause")
    bo.sees("The host has paused the game.")
    ada.do(table, "resume")
    bo.sees("Bo, your bet?")
    ada.do(table, "remove", seat=1)
    bo.sees("You have no seat at this table now.")


def seat_of(link, name, *typed):
    with take_seat(screen_on(io.StringIO()), iter(typed), link, name) as client:
        return client.view.you


def test_a_name_gets_its_seat_back_and_another_name_is_another_player(room, data_folder):
    table, _ = room.seated("holdem", names=["Ada"])
    link = f"{room.url}/t/{table}"
    assert [seat_of(link, name) for name in ("Bo", "Cy", "bo")] == [1, 2, 1]
    assert seat_of(link, None, "", "Ada", "Cy") == 2
    assert all(path.stat().st_mode & 0o077 == 0 for path in (data_folder / "guests").iterdir())
    with pytest.raises(HolecardError, match="already called Ada"):
        seat_of(link, "Ada")


def test_a_private_link_moves_a_seat_here_for_good_and_costs_no_other(room):
    other = f"{room.url}/t/{room.guest().create('holdem')}"
    assert [seat_of(other, name) for name in ("Cy", "Bo")] == [0, 1]
    table, _, bo = room.seated("holdem")
    private = bo.post(f"/tables/{table}/links", {}).json()["link"]
    assert seat_of(private, None) == 1
    assert bo.view(table)["you"] is None
    assert (seat_of(f"{room.url}/t/{table}", "Bo"), seat_of(other, "Bo")) == (1, 1)


def test_a_data_folder_that_cannot_be_written_does_not_stop_play(room, data_folder):
    data_folder.write_text("a file is in the way")
    assert seat_of(f"{room.url}/t/{room.guest().create('holdem')}", "Bo") == 0


BOT = """
def act(view):
    if view.legal[0].type == "bet":
        return {"type": "bet", "amount": 500}
    raise RuntimeError("no idea")

def see(view):
    print("profit", view.deal.result.profits[0])
    raise KeyboardInterrupt
"""


def test_by_the_hosts_link_a_person_plays_the_hand_unseen_and_a_bot_gives_it_up(
    room, join, holecard, tmp_path
):
    table, ada, _ = in_a_hand(room)

    def link():
        return ada.post(f"/tables/{table}/links", {"seat": 0}).json()["link"]

    ada.move(table, "call")
    bo = join(link().partition("/t/")[2], None)
    bo.answers("Your cards are hidden", "c")
    ada.until(table, lambda view: view["deal"]["board"])
    (tmp_path / "mine.py").write_text("def act(view): return view.deal.hole[0]")
    with ThreadPoolExecutor() as pool:
        running = pool.submit(holecard, "join", link(), "--bot", "mine.py", "--strict")
        ada.until(table, lambda view: view["legal"] or running.done())
        ada.do(table, "close")
    assert (running.result().returncode, running.result().stderr) == (0, "")


def test_a_bots_exception_costs_one_turn_unless_it_is_strict(room, holecard, tmp_path):
    (tmp_path / "mine.py").write_text(BOT)

    def run(*flags):
        table = room.guest().create("blackjack", clock=0)
        room.stack(table, "Ts 9h Td 9c")
        return holecard("join", f"{room.url}/t/{table}", "--bot", "mine.py", *flags)

    lenient, strict = run(), run("--strict")
    assert "mine stands." in lenient.stdout and "profit 500" in lenient.stdout
    assert (lenient.returncode, strict.returncode) == (0, 2)
    assert "mine stands." not in strict.stdout
    for done in (lenient, strict):
        (line,) = done.stderr.splitlines()
        assert line.startswith("[ERROR]") and "no idea" in line and "line 5" in line


def test_a_bot_gives_up_its_seat_after_so_many_hands(room, holecard, tmp_path):
    (tmp_path / "mine.py").write_text("def act(view): return view.legal[0]")
    host = room.guest()
    table = host.create("blackjack", clock=0)
    done = holecard("join", f"{room.url}/t/{table}", "--bot", "mine.py", "--hands", 3)
    assert (done.returncode, done.stdout.count("## Round")) == (0, 3)
    assert done.stdout.endswith("mine left the table.\n\nThanks for playing.\n")


def test_the_command_asks_for_a_name_and_plays_from_a_pipe(room, holecard):
    table = room.guest().create("blackjack", clock=0)
    room.stack(table, "Ts 9h Td 9c")
    done = holecard("join", f"{room.url}/t/{table}", "--lang", "ko", typed="포비\n10\ns\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "## 최종 수익\n딜러: -10\n포비: 10\n" in done.stdout


def test_everyone_is_told_of_the_coach_and_a_person_can_ask_it(room, join):
    table = room.guest().create("blackjack", clock=0)
    room.stack(table, "Ts 6h 9d Tc 2h 9s")
    bo = join(table, "Bo")
    bo.sees("The coach is open to everyone at this table.")
    bo.answers("Bo, your bet?", "10")
    bo.answers("Bo, 19 against 6♥.", "hint")
    bo.sees("[Coach] Best move: Stand.")
    bo.answers("Bo, 19 against 6♥.", "h")
    bo.sees("[Coach] Hit cost 12.")
    bo.answers("Bo, your bet?", "account")
    bo.sees("Right by the chart: 0 of 1.")


def test_the_coach_does_not_grade_a_move_that_the_clock_made(room):
    table, ada, bo = room.seated("blackjack", cards="2s Ts 6h 3d 9d Tc 9s", clock=0)
    screen = screen_on(page := io.StringIO())
    with Client(f"{room.url}/t/{table}", token=ada.token) as client:
        game = RemoteGame(screen, client, coach := Coach(screen, awake=True))
        for guest in (ada, bo):
            guest.move(table, "bet", 1000)
        ada.do(table, "configure", settings={"clock": 0.2})
        eventually(lambda: game.catch_up(0.1) and game.view.deal and game.view.deal.result)
        coach.after_game()
    assert "Stand cost" not in page.getvalue() and "clock are not graded: 1." in page.getvalue()


def test_a_person_comes_back_to_a_tournament_and_is_moved_to_its_final_table(room):
    field = Field(room, {"name": "Friday"})
    tokens.remember(room.url, field.survivor.name, field.survivor.token)
    person = Visitor(field.link, field.survivor.name, live=True)
    try:
        person.sees("## Friday · Table 1 · Level 1")
        assert "no rebuys" not in person.shown
        field.director.tell(field.id, "pause")
        person.sees("The director has paused the tournament.")
        field.director.tell(field.id, "resume")
        person.sees("The game goes on.")
        field.director.tell(field.id, "next_level")
        field.bust_one()
        person.sees("3 players left")
        person.sees("Waiting for the other tables")
        field.finish_other_hand()
        person.sees("You have been moved to another table.\n\n## Friday · Final table · Level 2")
        person.sees("## Hand 1\nYour cards:")
        assert "closed" not in person.shown
        assert "connection" not in person.shown
    finally:
        person.goes()
    assert "You are still in the tournament" in person.shown


def test_a_person_who_is_out_is_offered_another_entry_and_hears_of_the_prize(room):
    field = Field(room, {"late_levels": 3, "reentries": 1, "shares": [50, 30, 20]})
    tokens.remember(room.url, field.loser.name, field.loser.token)
    person = Visitor(field.link, field.loser.name, live=True)
    try:
        person.sees("Hand for hand")
        field.bust_one()
        person.sees("You finished in place 4 of 4.")
        person.answers("Enter again, with a new stack? (y/n)", "perhaps")
        person.answers("[ERROR] Answer y or n.", "y")
        person.sees("4 players left")
        field.director.tell(field.id, "pause")
        field.director.tell(field.id, "close")
        person.sees("The tournament is over.")
        you = field.loser.lobby(field.id)["you"]
        person.sees(f"You finished in place {you['place']} of 4.\nYour prize is {you['prize']}.")
    finally:
        person.goes()


def test_someone_who_is_struck_off_before_the_start_is_told_so(room):
    director, page = room.guest(), io.StringIO()
    event = director.organise()
    link = f"{room.url}/tournaments/{event}"
    with ThreadPoolExecutor() as pool:
        joining = pool.submit(take_seat, screen_on(page), iter(()), link, "Zed")
        eventually(lambda: director.lobby(event)["entrants"])
        director.tell(event, "remove", name="Zed")
        assert isinstance(joining.exception(PATIENCE), Stop)
    assert "You are no longer registered." in page.getvalue()


def test_a_bot_enters_a_tournament_by_its_link_and_learns_its_place(room, holecard, tmp_path):
    (tmp_path / "shover.py").write_text("def act(view): return view.legal[-1].type")
    director = room.guest()
    event = director.organise(seats=3, stack=60, **SLOW)
    director.tell(event, "add_bot", bot="raiser", count=5)
    arguments = ("join", f"{room.url}/tournaments/{event}", "--bot", "shover.py")
    with ThreadPoolExecutor() as pool:
        running = pool.submit(holecard, *arguments)
        eventually(lambda: director.lobby(event)["entrants"] == 6 or running.done())
        director.tell(event, "start")
    [place] = [one["place"] for one in director.lobby(event)["players"] if not one["bot"]]
    said = running.result().stdout
    assert said.startswith("You have entered as shover.\nWaiting for the director to start.")
    assert f"You finished in place {place} of 6." in said
    assert f"You finished in place {place} of 6." in holecard(*arguments).stdout
