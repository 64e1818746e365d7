"""The worker's side: long jobs, run in slices so that a newer request can end them."""

import asyncio
import json
from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any

import js

from lightsout.puzzle.links import read_query
from lightsout.report import sizes
from lightsout.solver.proofs import slips
from lightsout.solver.solution import search
from lightsout.theory.facts import facts
from lightsout.theory.sizes import work_out

Message = dict[str, Any]

_SLICE_SECONDS = 0.1
_latest = 0


def _solve(query: str) -> Iterator[Message]:
    board = read_query(query)
    for solution, searched in search(board):
        yield {
            "searched": searched,
            "nullity": solution.nullity,
            "proven": solution.proven_fewest,
            "presses": None if solution.presses is None else solution.presses.bits,
            "proof": None if solution.proof is None else solution.proof.bits,
            "slips": None if solution.solvable else slips(board).bits,
        }


def _size(size: int) -> Iterator[Message]:
    for searched in work_out(size):
        yield {"searched": searched}
    known = facts(size)
    yield {"searched": 1, "verdict": sizes.verdict(known), "reason": sizes.reason(known)}


_JOBS: dict[str, Callable[[Any], Iterator[Message]]] = {"solve": _solve, "size": _size}


async def receive(text: str) -> None:
    """A request without a job only cancels the one before."""
    global _latest
    request = json.loads(text)
    number = _latest = request["number"]
    await asyncio.sleep(0.001)  # edits may have queued up behind this one
    if number != _latest or not request["job"]:
        return
    due = 0.0
    for message in _JOBS[request["job"]](request["argument"]):
        if monotonic() >= due:
            js.postMessage(json.dumps({"number": number, "done": False, **message}))
            await asyncio.sleep(0.001)
            if number != _latest:
                return
            due = monotonic() + _SLICE_SECONDS
    js.postMessage(json.dumps({"number": number, "done": True, **message}))
