"""Every example in the manual runs, against a real room where it needs one."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import pytest

from holecard import blackjack, holdem, solver
from holecard.bots import match
from holecard.cli.setup import read_setup
from holecard.server.limits import Limits
from holecard.table.games import GAMES
from holecard.table.view import SeatView, View
from holecard.wire.commands import read_command, shapes
from holecard.wire.documents import read_document
from tests.conftest import ROOT
from tests.room import Room

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8").lower(), re.M)
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def examples(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
        )
    ]


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Room(tmp_path_factory.mktemp("room")) as room:
        yield room


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in p.read_text("utf-8")], ids=str)
def test_the_sessions_give_what_they_show(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("program", examples("python"))
def test_the_programs_run(program, room, tmp_path):
    path = tmp_path / "example.py"
    path.write_text(program.replace("http://127.0.0.1:8021", room.url))
    if "def act(view)" in program:
        assert match([path, "caller"], hands=40, seed=1, strict=True).hands == 40
    else:
        assert subprocess.run([sys.executable, path]).returncode == 0


@pytest.mark.parametrize("script", [e for e in examples("sh") if "./run" not in e.values[0]])
def test_the_commands_run(script, room, holecard, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    table, host, guest = room.seated(
        "holdem", names=("Bo", "Cy"), deal_delay=600, reveal_shuffles=True, clock=0
    )
    host.move(table, "deal")
    guest.move(table, "fold")
    for line in script.replace("LINK", f"{room.url}/t/{table}").splitlines():
        program, *args = shlex.split(line, comments=True)
        assert program == "holecard"
        with ThreadPoolExecutor() as pool:
            running = pool.submit(holecard, *args, env={"HOLECARD_DATABASE": room.database})
            # A bot that has joined would otherwise stay for ever.
            if "--bot" in args:
                host.until(table, lambda view, bot=running: view["seats"][2] or bot.done())
                host.do(table, "close")
        assert running.result().returncode == 0, (line, running.result().stderr)


@pytest.mark.parametrize("part", [e for e in examples("toml") if e.id.startswith("study")])
def test_the_parts_of_a_spot_change_the_example(part, tmp_path):
    example = ROOT / "examples" / "spot.toml"
    (tmp_path / "spot.toml").write_text(example.read_text() + part)
    assert solver.solve(solver.read_spot(tmp_path / "spot.toml")).ev != pytest.approx(
        solver.solve(solver.read_spot(example)).ev, abs=1
    )


@pytest.mark.parametrize("rules", [e for e in examples("toml") if not e.id.startswith("study")])
def test_the_rules_file_reads(rules, tmp_path):
    (tmp_path / "rules.toml").write_text(rules)
    assert read_setup("blackjack", str(tmp_path / "rules.toml")).rules.natural_pays == "6:5"


@pytest.mark.parametrize("lines", examples("json"))
def test_the_protocols_commands_read(lines):
    assert all(read_command(read_document(line)) for line in lines.splitlines())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            assert anchor in anchors_of(linked), target


def test_every_limit_is_stated_with_its_default():
    stated = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", text_of("hosting.md"), re.M)
    defaults = {name: getattr(Limits(), name) for name in Limits.__struct_fields__}
    assert {name: int(value.replace(",", "")) for name, value in stated} == defaults


def test_every_rule_command_and_field_of_the_view_is_described():
    keys = [
        key for game in GAMES.values() for key in (*game.settings, *game.rules.__struct_fields__)
    ]
    assert [key for key in keys if f"`{key}`" not in text_of("rules.md")] == []
    events = get_args(blackjack.view.Event | holdem.view.Event)
    deals = (
        *events,
        blackjack.view.View,
        holdem.view.View,
        holdem.view.PlayerView,
        blackjack.view.HandView,
    )
    fields = [field for shape in (View, SeatView, *deals) for field in shape.__struct_fields__]
    assert [
        name for name in (*shapes(), *fields) if f"`{name}`" not in text_of("protocol.md")
    ] == []
