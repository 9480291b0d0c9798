"""A reader of a socket that has asked for changes, written from the protocol's page."""

import json


class Follower:
    view = None

    def take(self, text):
        """The view after one more message."""
        message = json.loads(text)
        if message["type"] == "view":
            self.view = message
        for path, value in message.get("set", ()):
            *keys, last = [int(key) if key.isdecimal() else key for key in path.split(".")]
            part = self.view
            for key in keys:
                part = part[key]
            if isinstance(part, list) and last == len(part):
                part.append(None)
            part[last] = value
        return self.view
