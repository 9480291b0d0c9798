"""A window of the Chromium that the other tests use."""

from playwright.sync_api import Error

from tests.web.browsers.tab import DriverError, Tab


class ChromiumTab(Tab):
    def __init__(self, page, faults):
        self._page, self._faults = page, faults
        self.viewport_size = page.viewport_size

    def goto(self, url):
        self._page.goto(url)

    def set_cookie(self, name, value):
        cookie = {"name": name, "value": value, "domain": self.host, "path": "/"}
        self._page.context.add_cookies([cookie])

    def faults(self):
        self._page.evaluate("0")  # Playwright hears of them only during a call
        found = self._faults.copy()
        self._faults.clear()
        return found

    def _run(self, expression):
        try:
            return self._page.evaluate(expression)
        except Error as error:
            raise DriverError(error.message) from error

    def _click(self, x, y):
        self._page.mouse.click(x, y)

    def _type(self, text):
        self._page.keyboard.type(text)
