"""One way to print a side-by-side figure."""


def compare(work, ours, peer_name, peer, target=None, unit="µs"):
    """`ours` and `peer` are times, or rates if the unit says so."""
    ratio = ours / peer if unit == "/s" else peer / ours
    verdict = (
        "" if target is None else f" (target {target}: {'met' if ratio >= target else 'MISSED'})"
    )
    print(
        f"{work}: {ours:,.0f} {unit}; {peer_name}: {peer:,.0f} {unit}; ratio {ratio:.2f}{verdict}"
    )
