"""The schema of a template's text: paragraphs and tables, each perhaps under a condition."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from grader.bank.fields import FormulaField, SentenceField, Spec, listed


class Table(Spec):
    """The problem's data."""

    columns: FormulaField
    """The column headings: a list of words."""
    rows: dict[SentenceField, FormulaField] = Field(default={}, max_length=20)
    """Each row's heading, and the list that it shows."""
    labels: FormulaField | None = None
    """In place of `rows`: the headings of the rows of `cells`."""
    cells: FormulaField | None = None
    """In place of `rows`: a table of values."""
    corner: SentenceField | None = None
    """The heading above the rows' headings."""

    @model_validator(mode="after")
    def _has_rows(self) -> Self:
        if bool(self.rows) == bool(self.cells) or bool(self.cells) != bool(self.labels):
            raise ValueError("Give either `rows`, or both `labels` and `cells`.")
        return self


class Block(Spec):
    """A paragraph or a table."""

    text: SentenceField | None = None
    """Markdown, with $maths$ and {{ formula }} placeholders."""
    table: Table | None = None
    when: FormulaField | None = None
    """The block is left out unless this holds."""

    @model_validator(mode="after")
    def _has_content(self) -> Self:
        if bool(self.text) == bool(self.table):
            raise ValueError("Give either `text` or `table`.")
        return self


def _blocks(raw: Any) -> Any:
    return [{"text": block} if isinstance(block, str) else block for block in listed(raw)]


Prose = Annotated[
    tuple[Block, ...],
    BeforeValidator(_blocks, json_schema_input_type=str | Block | list[str | Block]),
]
