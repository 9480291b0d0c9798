import re

import pytest

from holecard.locales.translator import PARTS
from holecard.server.routes.pages import MEDIA_TYPES, WEB, lean


@pytest.mark.parametrize(("path", "file"), [("/", "home.html"), ("/t/abc", "table.html")])
def test_a_page_comes_under_a_strict_policy(room, path, file):
    response = room.http.get(path)
    before, after = (WEB / file).read_bytes().split(b"<head>")
    assert response.content == before + b"<head>\n" + (WEB / "head.html").read_bytes() + after
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_every_file_of_the_page_is_served_with_its_own_type(room):
    for file in (file for file in WEB.rglob("*.*") if not file.name.endswith(".d.ts")):
        response = room.http.get(f"/static/{file.relative_to(WEB).as_posix()}")
        assert response.headers["content-type"].startswith(MEDIA_TYPES[file.suffix])
        assert response.headers["x-content-type-options"] == "nosniff"
        assert ("content-security-policy" in response.headers) != (file.suffix in (".js", ".css"))
        source = file.read_bytes()
        assert response.content == (lean(source) if file.suffix in (".js", ".css") else source)


@pytest.mark.parametrize("path", ["/static/lib/api.js", "/locales/ko.json"])
def test_a_file_is_compressed_for_those_who_can_read_that_and_not_sent_twice(room, path):
    packed = room.http.get(path)
    plain = room.http.get(path, headers={"accept-encoding": "identity"})
    assert packed.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in plain.headers
    assert packed.content == plain.content
    again = room.http.get(path, headers={"if-none-match": packed.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize(
    "path",
    [
        "/static/..%2F..%2F..%2Fpackage.json",
        "/static/..%5C__init__.py",
        "/static/lib",
        "/static/a%00.js",
        "/static/home.html/x.js",
        "/locales/xx.json",
        "/locales/ko/xx.json",
    ],
)
def test_nothing_else_is_served(room, path):
    assert room.http.get(path).status_code == 404


@pytest.mark.parametrize(
    ("path", "accept", "kind"),
    [
        ("/tabel/abc", "text/html,*/*", "text/html"),
        ("/t/abc/def", "text/html,*/*", "text/html"),
        ("/tabel/abc", "*/*", "application/json"),
        ("/api/v1/tabels", "text/html,*/*", "application/json"),
    ],
)
def test_a_mistyped_address_is_a_page_for_a_browser_and_json_for_a_program(
    room, path, accept, kind
):
    response = room.http.get(path, headers={"accept": accept})
    assert (response.status_code, response.headers["content-type"].split(";")[0]) == (404, kind)


@pytest.mark.parametrize(
    ("host", "local"), [("localhost:8021", True), ("[::1]:8021", True), ("192.168.1.5:8021", False)]
)
def test_an_invitation_says_whether_it_works_on_this_machine_only(room, host, local):
    table = room.guest().create("holdem")
    path = f"/api/v1/tables/{table}/invitation"
    invitation = room.http.get(path, headers={"host": host}).json()
    assert invitation == {"link": f"http://{host}/t/{table}", "local_only": local}
    assert room.http.get(f"{path}.svg").headers["content-type"] == "image/svg+xml"


def test_messages_that_one_part_of_the_page_needs_are_served_apart(room):
    whole, rules = (room.http.get(f"/locales/hi{part}.json").json() for part in ("", "/rules"))
    assert "Seconds between hands" in rules["messages"] and "Fold" in whole["messages"]
    assert not rules["messages"].keys() & whole["messages"].keys()


@pytest.mark.parametrize("part", PARTS)
def test_a_parts_modules_wait_for_its_messages(part):
    scripts = {f"web/{file.relative_to(WEB).as_posix()}": file for file in WEB.rglob("*.js")}
    own = [file for name, file in scripts.items() if re.match(PARTS[part], name)]
    too_soon = re.compile(r"import \{[^}]*\btn?\b[^}]*\} from \S+/lib/i18n")
    assert own and not [file for file in own if too_soon.search(file.read_text("utf-8"))]
