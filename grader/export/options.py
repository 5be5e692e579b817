"""What an instructor may choose about an export."""

import secrets
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

MAX_VERSIONS = 1_000
MAX_SEED = 10**18

Format = Literal["pdf", "moodle", "canvas", "qti21"]


def random_seed() -> int:
    return 10**8 + secrets.randbelow(9 * 10**8)


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    versions: int | None = Field(
        default=None, ge=1, le=MAX_VERSIONS, description="By default 1 on paper, and otherwise 20."
    )
    seed: int = Field(
        default_factory=random_seed, ge=0, le=MAX_SEED, description="Random unless given."
    )
    key: bool = Field(default=False, description="PDF: the marking key in place of the papers.")
    paper: Literal["a4", "letter"] = Field(default="a4", description="PDF: the size of the sheet.")
    large_print: bool = Field(default=False, description="PDF: 18-point type.")
    double_sided: bool = Field(default=False, description="PDF: start each version on a new sheet.")
    split_steps: bool = Field(
        default=False, description="Canvas: a question group for every result."
    )
