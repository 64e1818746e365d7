import re

from lightsout.algebra import polynomials
from lightsout.algebra.lightest import is_quick
from lightsout.puzzle.board import Board
from lightsout.report import answers, sizes, words
from lightsout.solver.solution import solve
from lightsout.theory.facts import Facts, facts
from lightsout.theory.sizes import LARGEST_SQUARE
from lightsout.web import dom
from lightsout.web.learn.pictures import polynomial, presses_figure, table_row, tag
from lightsout.web.learn.sandbox import link_to
from lightsout.web.solve.draft import LONGEST
from lightsout.web.worker import Message, worker

_CHARTED = 130
_COLOURED_ORIGINS = 5
_QUICK = 20_000
_LARGEST_DRAWN = 128
_PATTERNS_DRAWN = 3


def start() -> None:
    dom.html("gcd-rows", dom.joined(_gcd_row(size) for size in (3, 4, 5, 16)))
    _draw_chart([known for size in range(1, _CHARTED + 1) if (known := facts(size)).nullity])
    dom.listen(dom.element("ask"), "submit", lambda _: _ask())
    _ask()


def _gcd_row(size: int) -> dom.Markup:
    common = polynomials.gcd(
        polynomials.fibonacci(size + 1), polynomials.shifted_fibonacci(size + 1)
    )
    coefficients = [common >> k & 1 for k in range(common.bit_length())]
    return table_row(size, [polynomial(coefficients, "x", "1"), polynomials.degree(common)])


def _draw_chart(singular: list[Facts]) -> None:
    origins = {known.rows: (known.comes_from or (0, 0))[0] for known in singular}
    named = sorted(set(origins.values()))[:_COLOURED_ORIGINS]
    kinds = {origin: f"from-{index}" for index, origin in enumerate(named)}
    top = max(known.nullity for known in singular)

    def share(value: float, whole: float) -> str:
        return f"{100 * value / whole:.2f}%"

    bars = (
        tag(
            "rect",
            tag("title", f"{known.rows}: nullity {known.nullity}, from {origins[known.rows]}"),
            class_=kinds.get(origins[known.rows], "from-other"),
            x=share(known.rows - 0.4, _CHARTED),
            y=share(top - known.nullity, top),
            width=share(0.8, _CHARTED),
            height=share(known.nullity, top),
        )
        for known in singular
    )
    axes = [
        tag("text", n, x=share(n, _CHARTED), y="100%", dy=16, class_="across")
        for n in range(0, _CHARTED, 20)
    ]
    for level in range(0, top + 1, 20):
        y = share(top - level, top)
        axes += [
            tag("line", x2="100%", y1=y, y2=y),
            tag("text", level, x=-6, y=y, dy=4, class_="up"),
        ]
    label = f"Nullity of each size up to {_CHARTED}. The same numbers are in the table below."
    dom.html("chart", tag("svg", *axes, *bars, role="img", aria_label=label))
    keys = [*((kind, origin) for origin, kind in kinds.items()), ("from-other", "larger")]
    dom.html(
        "chart-key", dom.joined(tag("span", tag("i", class_=kind), name) for kind, name in keys)
    )
    dom.html(
        "chart-rows", dom.joined(table_row(k.rows, [k.nullity, origins[k.rows]]) for k in singular)
    )


def _ask() -> None:
    worker.cancel()
    typed = dom.element("ask-size").value.strip()
    whole = re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}([,. ])[0-9]{3}(\1[0-9]{3})?", typed)
    size = int(re.sub("[^0-9]", "", typed)) if whole else 0
    dom.html("ask-pictures", dom.Markup())
    dom.attribute("ask-solve", "href", None)
    if not 1 <= size <= LARGEST_SQUARE:
        _tell(f"Enter a whole number from 1 to {LARGEST_SQUARE:,}.")
    elif size > _QUICK:
        _heard({"searched": 0, "done": False})
        worker.run(
            "learn.jobs.size",
            size,
            _heard,
            lambda: _tell("The background calculation failed. Try again."),
        )
    else:
        known = facts(size)
        _tell(sizes.verdict(known), sizes.reason(known))
        if size <= _LARGEST_DRAWN:
            _draw_size(known)


def _heard(message: Message) -> None:
    if message["done"]:
        _tell(message["verdict"], message["reason"])
    else:
        _tell("Working it out…", working=True)
        dom.attribute(
            "ask-progress", "value", f"{message['searched']:.2f}" if message["searched"] else None
        )


def _tell(verdict: str, reason: str = "", working: bool = False) -> None:
    dom.text("ask-verdict", verdict)
    dom.text("ask-reason", reason)
    dom.show("ask-progress", working)


def _draw_size(known: Facts) -> None:
    board = Board.all_on(known.rows)
    solution = solve(board, shortest=is_quick(known.nullity, known.rows**2))
    figures = [
        presses_figure(pattern, f"Quiet pattern {number} of {known.nullity}")
        for number, pattern in enumerate(known.quiet_patterns[:_PATTERNS_DRAWN], 1)
    ]
    if solution.presses:
        caption = f"All on: {words.presses(len(solution.presses))}, {answers.certainty(solution)}"
        figures.append(presses_figure(solution.presses, caption))
    dom.html("ask-pictures", dom.joined(figures))
    if known.rows <= LONGEST:
        link_to("ask", board)
