import json

from tests.history.sites import CASH_OUT, GG, now_log


def replayed(holecard, *files):
    lines = map(json.loads, holecard("replay", "--json", *files).stdout.splitlines())
    return [[line[key] for key in ("id", "net", "rake", "site")] for line in lines if "id" in line]


def test_a_log_becomes_text_for_a_tracker_and_what_is_left_out_is_counted(holecard, tmp_path):
    stud = CASH_OUT.replace("Omaha Pot", "7 Card Stud")
    (tmp_path / "log.csv").write_text(now_log(), "utf-8", newline="")
    (tmp_path / "gg.txt").write_text("\n".join([GG, stud, GG]), "utf-8")
    done = holecard("convert", "log.csv", "gg.txt", "--output", "out.txt")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines()[-1] == (
        "Written: 4. Could not be read: 3. Of those, games that we do not deal: "
        "'7 Card Stud Limit' (1). Met again, and passed over: 1."
    )
    assert (tmp_path / "out.txt").read_text("utf-8").count("PokerStars Hand #") == 4
    (tmp_path / "out.phhs").write_text(holecard("convert", "out.txt").stdout, "utf-8")
    hands = replayed(holecard, "log.csv", "gg.txt")
    assert hands == replayed(holecard, "out.phhs")
    net = {"Hero": 9.75, "3c4d": -2, "5e6f": -0.5, "1a2b": -9.5}
    assert hands[-1] == ["RC1004", net, 3, 0.75]


def test_nothing_is_written_where_nothing_was_read_and_nothing_is_overwritten(holecard, tmp_path):
    (tmp_path / "gg.txt").write_text(GG, "utf-8")
    assert holecard("convert", "missing.txt", "--output", "out.phhs").returncode == 2
    assert "exists already" in holecard("convert", "gg.txt", "--output", "gg.txt").stderr
    assert [path.name for path in tmp_path.iterdir()] == ["gg.txt"]
