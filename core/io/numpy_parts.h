// The Python that is the same in every exported script.
#pragma once

#include <string_view>

namespace neuronlab::numpy {

inline constexpr std::string_view opening =
    R"("""A model trained in Neuron Lab. It needs only numpy.

Call predict() with a row, or run this file on a CSV file that has a header:
    python3 model.py rows.csv
"""

from __future__ import annotations

import csv
import sys
from collections.abc import Mapping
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


EMPTY = {"", "?", "-", ".", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "missing"}
)";

inline constexpr std::string_view coding = R"(

def code(spec: Input, cell: str | float | None) -> float:
    """One input as the model sees it: coded, filled and scaled."""
    text = "" if cell is None else str(cell).strip().lower()
    words = [word.lower() for word in WORDS.get(spec.column, [])]
    if text in EMPTY and text not in words:
        return (spec.fill - spec.offset) / spec.unit
    if spec.word is not None and text not in words:
        raise ValueError(f"{spec.column!r} holds {cell!r}, which the model has not met")
    value = float(text) if spec.word is None else float(text == spec.word.lower())
    if spec.logic:
        low, high, low_code = spec.logic
        value = low_code + (value - low) / (high - low) * (1 - low_code)
    return (value - spec.offset) / spec.unit
)";

inline constexpr std::string_view pencil = R"(

def on_paper(net: np.ndarray, noise: np.ndarray, cut: float) -> np.ndarray:
    """A net within rounding noise of a tie is a tie, as 0.3 - 0.1 - 0.2 is 0 on paper."""
    return np.where(abs(net) <= noise, 0.0, np.where(abs(net - cut) <= noise, cut, net))
)";

inline constexpr std::string_view predictStart =
    R"(    cells = {name.strip().lower(): cell for name, cell in row.items()}
    x = np.array([code(i, row.get(i.column, cells[i.column.lower()])) for i in INPUTS])
)";

inline constexpr std::string_view closing = R"(

def main(path: str) -> None:
    """Prints a prediction for each row of a CSV file."""
    with open(path, newline="", encoding="utf-8-sig") as file:
        separator = max(",;\t", key=file.readline().count)
        file.seek(0)
        for number, row in enumerate(csv.DictReader(file, delimiter=separator), start=1):
            try:
                answer = str(predict({name: cell for name, cell in row.items() if name}))
                print(CELLS.get(answer, answer))
            except KeyError as column:
                sys.exit(f"The file has no column {column}.")
            except ValueError as error:
                sys.exit(f"Row {number}: {error}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
)";

} // namespace neuronlab::numpy
