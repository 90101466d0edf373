"""Times as the player's own clock shows them."""

import time


def _local(milliseconds: int, offset: int) -> time.struct_time:
    return time.gmtime(max(milliseconds // 1000 + 60 * offset, 0))


def clock_time(milliseconds: int, offset: int) -> str:
    return time.strftime("%H:%M", _local(milliseconds, offset))


def date(milliseconds: int, offset: int) -> str:
    return time.strftime("%Y-%m-%d", _local(milliseconds, offset))


def day(milliseconds: int, offset: int, now: int) -> str:
    then = date(milliseconds, offset)
    return "Today" if then == date(now, offset) else then
