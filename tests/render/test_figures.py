"""The figures, read back from their SVG."""

import math

import pytest
from lxml import etree

from grader.problems.figures import Bars, Curve, Stack, Sweep
from grader.render.figures import BLUE, ORANGE, to_svg

INF = math.inf


def drawn(figure):
    return etree.fromstring(to_svg(figure))


def heights(svg, colour):
    """Of the bars of one colour, less the 10 by 10 square of the legend."""
    boxes = [box for box in svg.iter("{*}rect") if box.get("fill") == colour]
    return [float(box.get("height")) for box in boxes if box.get("width") != "10"]


def centres(svg):
    return [(float(dot.get("cx")), float(dot.get("cy"))) for dot in svg.iter("{*}circle")]


def test_bars_are_in_proportion():
    svg = drawn(Bars("", ["a", "b"], {"p": [0.2, 0.8], "q": [0.6, 0.4]}))
    bars = heights(svg, BLUE) + heights(svg, ORANGE)
    assert [bar / bars[0] for bar in bars] == pytest.approx([1, 4, 3, 2])


def test_the_divergence_is_stacked_on_the_entropy():
    svg = drawn(Stack("", "nats", entropy=0.6, kl=0.3))
    assert heights(svg, BLUE)[0] == pytest.approx(2 * heights(svg, ORANGE)[0], abs=0.05)
    assert "H(p, q) = 0.9000" in svg.findtext("{*}title")


def test_each_halving_climbs_the_curve_by_the_same_amount():
    points = [("a", 0.125), ("b", 0.25), ("c", 0.5)]
    (_, high), (_, middle), (_, low) = centres(drawn(Curve("", "bits", points)))
    assert low - middle == pytest.approx(middle - high, abs=0.05)
    assert low > high


def test_the_sweep_touches_its_floor_at_the_truth():
    svg = drawn(Sweep("", "nats", p=0.3, q=0.8))
    (curve,) = (line for line in svg.iter("{*}polyline") if line.get("stroke") == BLUE)
    points = [tuple(map(float, pair.split(","))) for pair in curve.get("points").split()]
    floor, _, guess, _ = centres(svg)  # Each has its twin in the legend.
    assert max(y for _, y in points) == pytest.approx(floor[1], abs=0.1)
    assert guess[0] > floor[0]
    assert guess[1] < floor[1]


@pytest.mark.parametrize(
    "figure",
    [
        Bars("", ["<script>", "$x^2$"], {"a & b": [-2, INF], "c": [0, -INF]}),
        Bars("", list(map(str, range(200))), {"p": [0] * 200}),
        Curve("", "nats", [("a", 0), ("b", 1), ("c", 1), ("d", 1e-300)]),
        Stack("", "bits", 0, 0),
        Stack("", "bits", 1, INF),
        Stack("", "bits", 0, INF),
        Sweep("", "nats", 0, 0),
        Sweep("", "nats", 0.5, 1),
    ],
)
def test_extreme_values_stay_on_a_plain_canvas(figure):
    svg = drawn(figure)
    *_, width, height = map(float, svg.get("viewBox").split())
    for element in svg.iter():
        assert "style" not in element.attrib
        assert etree.QName(element).localname in {
            "svg",
            "title",
            "text",
            "rect",
            "polyline",
            "circle",
        }
        assert 0 <= float(element.get("x", element.get("cx", 0))) <= width
        assert 0 <= float(element.get("y", element.get("cy", 0))) <= height


def test_bars_with_long_labels_can_be_told_apart():
    labels = [f"server {number}" for number in range(1, 9)]
    drawn = to_svg(Bars("", labels, {"p": [0.125] * 8}))
    assert all(f">{label}<" in drawn for label in labels)
