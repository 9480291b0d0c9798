from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard.client.link import Link, read_link, read_server
from holecard.errors import InvalidInput


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("http://127.0.0.1:8021/t/ab12", Link("http://127.0.0.1:8021", "ab12")),
        (" <HTTPS://Cards.Test/t/ab12/?utm=x>.\n", Link("https://cards.test", "ab12")),
        ("cards.test/tournaments/ab12?tv", Link("http://cards.test", "", tournament="ab12")),
        ("localhost:8021/t/ab12", Link("http://localhost:8021", "ab12")),
        ("http://[::1]:80/room/t/ab12#claim=x-Y_", Link("http://[::1]:80/room", "ab12", "x-Y_")),
    ],
)
def test_a_link_is_read_as_it_is_pasted(text, link):
    assert read_link(text) == link


@pytest.mark.parametrize(
    "text",
    [
        *("", "ab12", "http://cards.test", "file:///t/ab12", "http://cards.test:99999/t/a"),
        *(
            "http://a b/t/a",
            "http://me:pw@cards.test/t/a",
            "http://[/t/a",
            "x.test/t/" + "a" * 3000,
        ),
    ],
)
def test_what_is_no_link_is_refused(text):
    with pytest.raises(InvalidInput, match="not a table's link"):
        read_link(text)


def test_a_servers_address_needs_no_scheme():
    assert read_server("localhost:8021/") == "http://localhost:8021"


@given(st.text(), st.text("a1:/.[]#%=é"))
def test_any_text_is_a_link_in_plain_ascii_or_our_own_error(host, rest):
    with suppress(InvalidInput):
        link = read_link(f"{host}/t/a{rest}")
        assert (link.server + link.table).isascii()
