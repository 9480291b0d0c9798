import pytest

from tests.room import Room
from tests.web.windows import WINDOWS


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Playwright keeps an event loop running, which must be gone before other tests start one."""
    try:
        return (yield)
    finally:
        if nextitem is None or "visit" not in nextitem.fixturenames:
            WINDOWS.quit()


@pytest.fixture(scope="session")
def room(tmp_path_factory):
    # Many hosts here have no page open, and must not lose their part on a slow machine.
    with Room(tmp_path_factory.mktemp("room"), limits={"host_grace_seconds": 3600}) as started:
        yield started


@pytest.fixture
def visit():
    """Open a page in a browser of its own, as `guest` or as a stranger.

    Any fault in the page fails the test. `before(page)` runs ahead of the first request. A test
    that changes the window itself (its size, media or routes) asks for a `new` one.
    """

    def open_page(url, phone=False, locale=None, guest=None, before=None, new=False):
        alone = new or locale or before
        page = WINDOWS.new(phone, locale or "en-US") if alone else WINDOWS.lend(phone)
        if guest:
            page.context.add_cookies([guest.cookie("/".join(url.split("/")[:3]))])
        if before:
            before(page)
        page.goto(url)
        return page

    WINDOWS.faults.clear()
    yield open_page
    WINDOWS.clear()
    assert WINDOWS.faults == []
