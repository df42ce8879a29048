// The Python that is the same in every exported script.
#pragma once

#include <string_view>

namespace neuronlab::numpy {

inline constexpr std::string_view opening =
    R"py("""A model trained in Neuron Lab. It needs only numpy.

Call predict() with a row, or run this file on rows that are written as the training data were,
or on a CSV file that has a header:
    python3 model.py rows.csv
"""

from __future__ import annotations

import csv
import io
import re
import sys
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np


class Input(NamedTuple):
    """How a column's cell becomes one input of the model."""

    column: str
    fill: float  # stands in for an empty cell
    word: str | None = None  # the input is 1 for this word, and 0 for any other
    logic: tuple[float, float, float] | None = None  # two values, and the code of the lower
    offset: float = 0.0
    unit: float = 1.0


class File(NamedTuple):
    """How the training data were written."""

    places: dict[str, int]  # of each input among the cells of a line
    width: int  # how many cells a line has
    first_line: int = 0  # of the rows
    separator: str = ","
    merges_tabs: bool = False
    decimal_commas: tuple[str, ...] = ()  # the columns that have them
    encoding: str = "utf-8"
    sheet: str = ""


Lines = list[tuple[int, list[str]]]
EMPTY = {"", "?", "-", "--", "–", "—", ".", "na", "n/a", "#n/a", "<na>", "n.a", "nan", "null"}
EMPTY |= {"none", "missing"}
AMBIGUOUS = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")  # 1.234 may be 1234
FULL_MARKS = re.compile(r"points possible|max.* (points|marks)|full marks|out of")
MADE_UP = re.compile(r"^x\d+$|_\d+$|^row names$")  # the names that Neuron Lab gives columns
)py";

inline constexpr std::string_view coding = R"py(

def tidy(text: str) -> str:
    """On one line, with its accents composed, and without single quotes."""
    text = re.sub(r"^'(.+)'$", r"\1", text.strip())
    return unicodedata.normalize("NFC", " ".join(re.sub(r"[\0-\x1f]", " ", text).split()))


def key(text: str) -> str:
    """The same for spellings that differ in letter case or a final full stop."""
    return re.sub(r"(?<=.)\.$", "", unicodedata.normalize("NFKC", tidy(text)).casefold())


def value_of(column: str, cell: str | float | None, mark: str = ".") -> str | float | None:
    """A word as training spelt it, a number, or None for an empty cell."""
    if cell is None or (column not in WORDS and not isinstance(cell, str)):
        return cell if cell == cell else None  # NaN differs from itself
    text, words = str(cell), WORDS.get(column, [])
    if tidy(text) in words:
        return tidy(text)
    known = [word for word in words if key(word).lstrip("+") == key(text).lstrip("+")]
    if known or key(text) in EMPTY:
        return known[0] if known else None
    if words:
        raise ValueError(f"{column!r} holds {cell!r}, which the model has not met")
    digits = re.sub(r"[\s%$€£¥'’]", "", text.replace("−", "-"))
    if AMBIGUOUS.fullmatch(digits.lstrip("+")):
        if not mark:
            raise ValueError(f"{cell!r} may be a fraction or thousands, so write it another way")
    elif marks := re.findall("[.,]", digits):
        mark = marks[-1] if marks.count(marks[-1]) == 1 else ""
    return float("".join("." if c == mark else c for c in digits if c == mark or c not in ".,"))


def code(spec: Input, cell: str | float | None) -> float:
    """One input as the model sees it: coded, filled and scaled."""
    cell = value_of(spec.column, cell)
    if cell is None:
        return (spec.fill - spec.offset) / spec.unit
    value = float(cell) if spec.word is None else float(cell == spec.word)
    if spec.logic:
        low, high, low_code = spec.logic
        value = low_code + (value - low) / (high - low) * (1 - low_code)
    return (value - spec.offset) / spec.unit
)py";

inline constexpr std::string_view pencil = R"(

def on_paper(net: np.ndarray, noise: np.ndarray, cut: float) -> np.ndarray:
    """A net within rounding noise of a tie is a tie, as 0.3 - 0.1 - 0.2 is 0 on paper."""
    return np.where(abs(net) <= noise, 0.0, np.where(abs(net - cut) <= noise, cut, net))
)";

inline constexpr std::string_view predictStart =
    R"(    cells = {key(name): cell for name, cell in row.items()}
    x = np.array([code(i, row.get(i.column, cells[key(i.column)])) for i in INPUTS])
)";

} // namespace neuronlab::numpy
