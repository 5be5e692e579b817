"""The calculator, with a student's own numbers."""

import math

import pytest
from lxml import html


def calculate(client, **boxes):
    return html.fromstring(
        client.get("/calculator", query_string={"show": "solution", **boxes}).text
    )


def solution(page):
    return "".join(part.text_content() for part in page.find_class("solution"))


def test_every_tab_works_out_its_own_example(guest):
    tabs = html.fromstring(guest.get("/calculator").text).xpath("//nav[@class='tabs']/a/@href")
    assert len(tabs) == 6
    for tab in tabs:
        boxes = dict(html.fromstring(guest.get(tab).text).forms[0].form_values())
        assert solution(calculate(guest, **boxes)), tab


@pytest.mark.parametrize(
    "p", ["0.7 0.3", "[7/10, 3/10]", "0,7; 0,3", "tensor([0.7000, 0.3000])", "0.7\t0.3", "70%, 30%"]
)
def test_numbers_are_taken_as_they_are_pasted(guest, p):
    loss = -0.7 * math.log2(0.65) - 0.3 * math.log2(0.35)
    assert f"{loss:.4f}" in solution(calculate(guest, p=p, q="0.65, 0.35", unit="bits"))


@pytest.mark.parametrize(
    ("p", "cause", "normalised"),
    [
        ("3, 1, 4", "counts", "0.375, 0.125, 0.5"),
        ("50, 30, 20", "percentages", "0.5, 0.3, 0.2"),
        ("0.33 0.33 0.33", "0.99", "1/3, 1/3, 1/3"),
    ],
)
def test_normalising_is_offered_and_never_silent(guest, p, cause, normalised):
    page = calculate(guest, p=p, q="0.2, 0.3, 0.5")
    assert not solution(page)
    assert page.get_element_by_id("given.p").value == p
    assert cause in page.get_element_by_id("fault.p").text_content()
    (offer,) = page.xpath("//button[@name='normalise']/@value")
    boxes = dict(page.forms[0].form_values(), normalise=offer)
    reply = guest.get("/calculator", query_string=boxes, follow_redirects=True)
    accepted = html.fromstring(reply.text)
    assert accepted.get_element_by_id("given.p").value == normalised
    assert solution(accepted)


def test_a_table_of_counts_is_normalised_as_a_whole(guest):
    page = calculate(guest, template="joint-table", joint="4 1\r\n2 3")
    assert "0.4, 0.1; 0.2, 0.3" in page.get_element_by_id("fault.joint").text_content()


@pytest.mark.parametrize(
    ("q", "cause"),
    [
        ("", "no values"),
        ("0.2, 0.3, 0.5", "same length"),
        ("-0.5, 1.5", "outside"),
        ("0, 0", "sum to 0"),
        ("ln 2, 0.3", "decimal or a fraction"),
        ("1/0, 1", "decimal or a fraction"),
        ("1 " * 300, "At most"),
    ],
    ids=lambda value: value[:15],
)
def test_a_fault_is_named_beside_its_box(guest, q, cause):
    page = calculate(guest, p="0.5, 0.5", q=q)
    assert cause in page.get_element_by_id("fault.q").text_content()
    assert not page.xpath("//button[@name='normalise']")


def test_a_label_may_be_its_classs_index(guest):
    boxes = {"template": "softmax-loss", "logits": "2, 1, 0.1"}
    by_index = calculate(guest, **boxes, y="1")
    assert solution(by_index) == solution(calculate(guest, **boxes, y="0, 1, 0")) != ""
    fault = calculate(guest, **boxes, y="3").get_element_by_id("fault.y")
    assert "the last one here is 2" in fault.text_content()
