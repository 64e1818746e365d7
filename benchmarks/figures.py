"""Printing a figure beside its target."""


def report(what, value, unit="", at_most=None, at_least=None, detail=""):
    verdict = ""
    if at_most is not None:
        verdict = f"target ≤ {at_most:,g}: {'met' if value <= at_most else 'MISSED'}"
    if at_least is not None:
        verdict = f"target ≥ {at_least:,g}: {'met' if value >= at_least else 'MISSED'}"
    shown = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    print(f"{what:58} {shown:>8} {unit:8} {verdict:24} {detail}".rstrip(), flush=True)
