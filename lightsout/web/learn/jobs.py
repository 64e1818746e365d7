"""What Learn asks of the worker."""

from collections.abc import Iterator

from lightsout.report import sizes
from lightsout.theory.facts import facts
from lightsout.theory.sizes import work_out
from lightsout.web.jobs import Message


def size(size: int) -> Iterator[Message]:
    for searched in work_out(size):
        yield {"searched": searched}
    known = facts(size)
    yield {"searched": 1, "verdict": sizes.verdict(known), "reason": sizes.reason(known)}
