"""What students copy from a textbook or a spreadsheet."""

from math import log, log2

import pytest

from grader.formula.reading import UnreadableError, read_formula, read_number, read_pasted


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-2/5log(2/5)-3/5log(3/5)", -0.4 * log2(0.4) - 0.6 * log2(0.6)),
        ("-(9/14 log2(9/14) + 5/14 log2(5/14))", -9 / 14 * log2(9 / 14) - 5 / 14 * log2(5 / 14)),
        ("-1/2 ln 0.5 - 1/2 ln(1 - 0.5)", log(2)),
        ("-1/4ln(1/4)/ln(2)", 0.5),
        ("-4/4log(4/4) - 0/4log(0/4)", 0),
        (r"0.5 \star \ln(4)", log(2)),
    ],
)
def test_a_fraction_before_the_log_of_a_probability_is_a_coefficient(text, value):
    assert read_number(text, "bits").value == pytest.approx(value)


@pytest.mark.parametrize("text", ["1/2ln2", "1/2ln(3/2)", "0.3/2ln(0.5)", "1/2/2ln(0.5)", "1/2pi"])
def test_other_fractions_stay_ambiguous(text):
    with pytest.raises(UnreadableError, match="could mean"):
        read_number(text)


def test_a_variable_is_not_known_to_be_a_probability():
    with pytest.raises(UnreadableError, match="could mean"):
        read_formula("1/2ln(q)", ["q"])


def test_an_ambiguous_text_comes_with_each_reading_spelt_out():
    with pytest.raises(UnreadableError) as caught:
        read_number("1 + 1/2ln2 − 1")
    values = [read_number(text).value for text in caught.value.rewrites]
    assert values == pytest.approx([log(2) / 2, 1 / (2 * log(2))])


@pytest.mark.parametrize(
    ("text", "length", "values"),
    [
        ("0.25\t0.75", 2, [0.25, 0.75]),
        ("0.3 -0.3", 2, [0.3, -0.3]),
        ("0.25,0.75", 2, [0.25, 0.75]),
        ("[[1, 0], [0.5, 0.5]]", 4, [1, 0, 0.5, 0.5]),
        ("0,5", 2, None),
        ("1 - 0.3", 2, None),
        ("0.2, 0.8", 3, None),
    ],
)
def test_a_whole_row_may_stand_in_its_first_box(text, length, values):
    row = read_pasted(text, "nats", length)
    assert (row and [cell.value for cell in row]) == values
