import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard import InvalidInput, history, textfile
from holecard.errors import Caveat
from holecard.history import files
from holecard.textfile import read_text

pytestmark = pytest.mark.filterwarnings("error")

HAND = """variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [200, 200]
actions = ['d dh p1 AsKs', 'd dh p2 7c2d', 'p2 f']
players = ['민준', 'Bo']
"""
TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff"))


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("text") / "saved.phhs"


@given(
    TEXT | st.text("Ã©¹Á★😀\x1b[ "),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"]),
)
def test_unicode_is_read_as_it_is_however_odd_it_looks(path, text, encoding):
    path.write_bytes((("\ufeff" if "16" in encoding else "") + text).encode(encoding))
    assert read_text(path, 10_000) == text


@pytest.mark.parametrize("text", ["é", "Conceição and Ángel’s", "# Åsa\n" * 500_000], ids=len)
def test_windows_1252_is_read_with_one_notice(path, text):
    path.write_bytes(text.encode("cp1252"))
    with pytest.warns(Caveat, match="Windows-1252 was assumed") as notices:
        assert read_text(path, 10**7) == text
    assert len(notices) == 1


@pytest.mark.parametrize("saved", [HAND.encode("cp949"), HAND.encode() + b"# \xff\n"])
def test_replay_says_when_names_may_be_garbled(holecard, tmp_path, saved):
    (tmp_path / "hand.phh").write_bytes(saved)
    assert holecard("replay", "hand.phh").stderr.splitlines() == [
        "[WARNING] 'hand.phh' is not valid UTF-8, so Windows-1252 was assumed. "
        "If names look wrong, save it as UTF-8."
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_hands_read_the_same_wherever_a_block_ends(path, monkeypatch, encoding):
    note = "_note = '''😀\n[no]\n''' # [nor]\n"
    text = "".join(f"  [{name}]\n{HAND}{note}" for name in range(4)) + "[4]\n= broken\n"
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    for size in range(120, 520, 2):
        monkeypatch.setattr(textfile, "BLOCK", size)
        errors = []
        hands = list(history.read(path, errors.append))
        assert [(hand.name, hand.players[0], hand.fields["_note"]) for hand in hands] == [
            (name, "민준", "😀\n[no]\n") for name in "0123"
        ]
        assert ["at line 46" in str(error) for error in errors] == [True]


@pytest.mark.parametrize("heading", ["[1]\n" + HAND, ""], ids=["hands", "one endless hand"])
def test_a_longer_file_with_an_emoji_takes_no_more_memory(path, heading):
    def peak(megabytes):
        path.write_bytes(f"{heading}_note = '😀{'x' * 50_000}'\n".encode() * 20 * megabytes)
        tracemalloc.start()
        try:
            parts = files.parts_of(*files.sources_in([path]))
            refused = {isinstance(files.read_part(part), InvalidInput) for part in parts}
            assert refused == {not heading}
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert 1.5 * peak(4) > peak(16)


def test_help_does_not_wait_for_the_decoder_or_the_toml_writer(holecard):
    imported = holecard("play", "--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "typer" in imported
    assert "charset_normalizer" not in imported
    assert "tomlkit" not in imported
