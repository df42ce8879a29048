"""Runs the scripts 0.py, 1.py and so on of a folder, and prints a line of JSON for each.

One process runs them all, as PyTorch takes seconds to load.
"""

import contextlib
import io
import json
import pathlib
import runpy
import sys

import torch


def outcome_of(script: pathlib.Path) -> dict[str, object]:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        names = runpy.run_path(str(script), run_name="__main__")
    parameters: list[float] = []
    for layer in names["trained"][::2]:
        parameters += torch.column_stack([layer.weight, -layer.bias]).flatten().tolist()
    return {"parameters": parameters, "printed": printed.getvalue()}


torch.set_num_threads(1)
for path in sorted(pathlib.Path(sys.argv[1]).glob("*.py"), key=lambda one: int(one.stem)):
    print(json.dumps(outcome_of(path)))
