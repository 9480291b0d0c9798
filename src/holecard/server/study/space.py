"""How much a guest may upload."""

from msgspec import Struct

from holecard.errors import InvalidInput
from holecard.server.limits import Limits
from holecard.store.uploads import LEAST_SIZE, Usage

MEGABYTE = 10**6
_UPLOADS_FOR_A_GUEST = 200


class Space(Struct, frozen=True):
    """In bytes, unpacked."""

    each: int  # upload
    own: int  # in all, for a guest
    used: int  # of that
    left: int  # the most that the next upload can be

    def check(self, size: int) -> None:
        if self.each < LEAST_SIZE:
            raise InvalidInput("no_uploads", "This room takes no uploads.")
        if size > self.each:
            raise InvalidInput(
                "too_large", "An upload is at most {most} MB, unpacked.", most=_shown(self.each)
            )
        if size > self.own - self.used:
            raise InvalidInput(
                "too_large",
                "Your uploads are at most {most} MB in all. Delete some first.",
                most=_shown(self.own),
            )
        if size > self.left:
            raise InvalidInput("too_large", "The room has no space left for that upload.")


def space_for(usage: Usage, limits: Limits) -> Space:
    room = int(limits.upload_megabytes * MEGABYTE)
    own = min(int(limits.upload_megabytes_per_guest * MEGABYTE), room)
    each = min(int(limits.megabytes_per_upload * MEGABYTE), own)
    return Space(each, own, usage.own, max(min(each, own - usage.own, room - usage.room), 0))


def check_count(uploads: int) -> None:
    if uploads >= _UPLOADS_FOR_A_GUEST:
        raise InvalidInput(
            "too_large",
            "You can keep at most {most} uploads. Delete some first.",
            most=_UPLOADS_FOR_A_GUEST,
        )


def _shown(size: int) -> str:
    return f"{size / MEGABYTE:g}"
