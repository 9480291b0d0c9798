from functools import cache

import pytest

from tests.web.browsers.chromium import ChromiumTab
from tests.web.browsers.firefox import firefox
from tests.web.browsers.webkit import webkit
from tests.web.windows import DESKTOP, PHONE, WINDOWS

OTHERS = {"firefox": firefox, "webkit": webkit}


@pytest.fixture(scope="module", params=[*OTHERS, "chromium"])
def other_browser(request, tmp_path_factory):
    """Its two tabs are opened once, by whether they are a phone's. None stands for Chromium."""
    if request.param not in OTHERS:
        yield None
        return
    with OTHERS[request.param](tmp_path_factory.mktemp(request.param)) as open_tab:
        yield cache(lambda phone: open_tab((PHONE if phone else DESKTOP)["viewport"]))


@pytest.fixture
def tab(other_browser, visit):
    """`tab(guest, path, phone)` opens a page. Any fault in it fails the test."""
    tabs = {}

    def open_page(guest, path, phone=False):
        if other_browser:
            tabs[phone] = other_browser(phone)
        elif phone not in tabs:
            tabs[phone] = ChromiumTab(WINDOWS.lend(phone), WINDOWS.faults)
        return tabs[phone].visit(guest, path)

    yield open_page
    faults = [fault for one in tabs.values() for fault in one.faults()]
    for one in tabs.values() if other_browser else ():
        one.goto("about:blank")
    assert faults == []
