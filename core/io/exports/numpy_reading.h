// The Python with which an exported script reads a file of rows.
#pragma once

#include <string_view>

namespace neuronlab::numpy {

inline constexpr std::string_view textLines = R"py(

def split(text: str, separator: str) -> Lines:
    """A text's rows that are not blank, each with the number of its line."""
    if separator == " ":
        text = "\n".join(line.replace("\t", " ").strip() for line in text.splitlines())
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    lines, number = [], 1
    for cells in reader:
        if any(cell.strip() for cell in cells):
            merges = FILE.merges_tabs and separator == "\t"
            lines.append((number, [cell.strip() for cell in cells if cell or not merges]))
        number = reader.line_num + 1
    return lines


def readings(path: str) -> Iterator[tuple[Lines, bool]]:
    """Ways to split the file, the training file's first, and whether it is that one."""
    with open(path, "rb") as file:
        content = file.read()
    if own := own_format(content):
        yield own, True
        return
    text = decoded(content)
    for separator in dict.fromkeys(FILE.separator + ",;\t"):
        lines = split(text, separator)
        if all(len(cells) == 1 for _, cells in lines) and text.startswith('"'):
            yield split("\n".join(cells[0] for _, cells in lines), separator), True
        yield lines, separator == FILE.separator


def decoded(content: bytes) -> str:
    if content[:2] in (b"\xff\xfe", b"\xfe\xff"):
        text = content.decode("utf-16")
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode(FILE.encoding)
    return re.sub(r"\r\n?", "\n", re.sub("[\0\x1a]", "", text))
)py";

inline constexpr std::string_view noOwnFormat = R"py(

def own_format(content: bytes) -> Lines:
    """The training file was plain text."""
    return []
)py";

inline constexpr std::string_view arffLines = R"py(

def own_format(content: bytes) -> Lines:
    """The names and the rows of an ARFF file."""
    quoted = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""

    def values(text: str, stops: str) -> list[str]:
        found = re.findall(rf"{quoted}|%.*|[^{stops}\s][^{stops}%]*", text)
        plain = [value.strip() for value in found if value[0] != "%"]
        return [re.sub(r"\\(.)", r"\1", v[1:-1]) if v[0] in "'\"" else v.strip("?") for v in plain]

    names: list[str] = []
    unwritten: list[str] = []
    lines: Lines = []
    for number, line in enumerate(decoded(content).split("\n"), start=1):
        if match := re.match(rf"\s*@attribute\s+({quoted}|[^\s{{]+)\s*(.*)", line, re.I):
            names += values(match[1], ",")
            nominal = values(match[2][1:], ",}") if match[2].startswith("{") else []
            unwritten.append(nominal[0] if nominal else "0")
        elif line.strip().lower().startswith("@data"):
            lines.append((number, names))
        elif lines and line.strip().startswith("{"):
            pairs = values(line[line.index("{") + 1 : line.rindex("}")], r",\s")
            given = dict(zip(pairs[::2], pairs[1::2]))
            lines.append((number, [given.get(str(i), v) for i, v in enumerate(unwritten)]))
        elif lines and (cells := values(line, r",\t")):
            lines.append((number, cells if len(cells) >= len(names) else values(line, r",\s")))
    return [(number, cells[: len(names)]) for number, cells in lines]
)py";

inline constexpr std::string_view workbookLines = R"py(

def own_format(content: bytes) -> Lines:
    """The rows of a workbook's sheet: the one that was trained on, or else the first."""
    import zipfile
    from xml.etree.ElementTree import Element, fromstring

    if not content.startswith(b"PK"):
        return []
    book = zipfile.ZipFile(io.BytesIO(content))

    def find(part: str, tag: str) -> list[Element]:
        return fromstring(book.read(part)).findall(".//{*}" + tag) if part else []

    def text(element: Element) -> str:
        runs = element.findall("{*}t") + element.findall("{*}r/{*}t")
        return "".join(run.text or "" for run in runs)

    def place(name: str) -> tuple[int, int]:
        letters = name.rstrip("0123456789")
        column = sum((ord(letter) - 64) * 26**i for i, letter in enumerate(reversed(letters)))
        return int(name[len(letters) :]), column - 1

    links = [link.attrib for link in find("xl/_rels/workbook.xml.rels", "Relationship")]
    parts = {link["Id"]: "xl/" + re.sub("^/xl/", "", link["Target"]) for link in links}
    shared = next((parts[link["Id"]] for link in links if link["Type"].endswith("Strings")), "")
    strings = [text(string) for string in find(shared, "si")]
    sheets = find("xl/workbook.xml", "sheet")
    sheet = next((each for each in sheets if each.get("name") == FILE.sheet), sheets[0])
    part = parts[next(value for key, value in sheet.items() if key.endswith("}id"))]
    cells: dict[tuple[int, int], str] = {}
    for cell in find(part, "c"):
        value = cell.findtext("{*}v") or "".join(text(own) for own in cell.findall("{*}is"))
        if value and cell.get("t") == "s":
            value = strings[int(value)]
        elif value and cell.get("t") == "b":
            value = "FALSE" if value == "0" else "TRUE"
        elif value and cell.get("t", "n") == "n" and AMBIGUOUS.fullmatch(value):
            value += "0"
        if value.strip():
            cells[place(cell.attrib["r"])] = value.strip()
    rows = sorted({row for row, _ in cells})
    for merge in find(part, "mergeCell"):
        first, last = (place(name) for name in merge.attrib["ref"].split(":"))
        cells.update({(r, first[1]): cells.get(first, "") for r in range(first[0], last[0] + 1)})
    width = max((column + 1 for _, column in cells), default=0)
    return [(row, [cells.get((row, column), "") for column in range(width)]) for row in rows]
)py";

inline constexpr std::string_view closing = R"py(

def find_columns(lines: Lines, is_like_training: bool) -> tuple[dict[str, int], int] | None:
    """Where each input stands in a row, and how many lines come before the rows."""
    first = next((cells for number, cells in lines if number >= FILE.first_line), [])
    fits = is_like_training and len(first) == FILE.width
    for index, (_, cells) in enumerate(lines[:200]):
        names = [key(cell.removeprefix("# ")) for cell in cells]
        found = {c: names.index(key(c)) for c in FILE.places if key(c) in names}
        # R writes no name over its row names, and numpy puts a # before the first.
        is_shifted = fits and len(cells) != FILE.width
        if len(found) == len(FILE.places) and not is_shifted:
            exact = {column: cells.index(column) for column in found if column in cells}
            return found | exact, index + 1
        # A column whose name is missing or repeated in the file is known by its place.
        if fits and found and all(c in found or MADE_UP.search(c) for c in FILE.places):
            return FILE.places, index + 1
    return (FILE.places, 0) if fits and all(MADE_UP.search(c) for c in FILE.places) else None


def decimal_mark(cells: list[str], trained: str, is_like_training: bool) -> str:
    """For a number such as 1.234: the mark that its column's others show, or else training's."""
    clear = [cell for cell in cells if re.fullmatch(r"[-+−]?[\d.,]*\d", cell)]
    clear = [cell for cell in clear if not AMBIGUOUS.fullmatch(cell.lstrip("-+−"))]
    shown = {m for cell in clear for m in re.findall("[.,]", cell)[-1:] if cell.count(m) == 1}
    if len(shown) == 1:
        return shown.pop()
    # A file with another separator may come from a program with another decimal mark.
    is_sure = is_like_training or (trained == "." and not any("," in cell for cell in cells))
    return trained if is_sure else ""


def summaries(lines: Lines) -> set[int]:
    """The lines of subtotals, and of the totals and statistics that end the file."""
    labels = {number: key(next(filter(None, cells), "")) for number, cells in lines}
    block: list[int] = []
    for number in reversed(list(labels)[2:]):
        words = set(re.split(r"[\s.:_()\d-]+", labels[number])) - {""} - QUALIFIERS
        if not words or not words <= STATISTICS | EXTREMES:
            break
        block.append(number)
    if len(block) == 1 and labels[block[0]] in EXTREMES:
        block = []
    return {n for n, label in labels.items() if n in block or re.search("sub-?total", label)}


def is_remark(cells: list[str], header: list[str]) -> bool:
    """A comment, a line of prose, or the header again."""
    is_alone = len(header) > 1 and not any(cells[1:]) and not re.match(r"[-+−.\d]", cells[0])
    return cells == header or cells[0] == "#" or cells[0].startswith("# ") or is_alone


def answer_for(cells: list[str], places: dict[str, int], marks: dict[str, str]) -> str:
    if len(cells) <= max(places.values()):
        raise ValueError("the row has too few cells")
    row = {name: value_of(name, cells[place], marks[name]) for name, place in places.items()}
    answer = str(predict(row))
    return CELLS.get(answer, answer)


def is_heading(cells: list[str], places: dict[str, int], marks: dict[str, str]) -> bool:
    """For a line where the training file had titles, units or types: whether this has too."""
    try:
        answer_for(cells, places, marks)
    except ValueError:
        return True
    return not any(cells[p] for p in places.values()) or bool(FULL_MARKS.match(key(cells[0])))


def main(path: str) -> None:
    """Prints a prediction for each row of a file, and names the lines that are no rows."""
    for lines, is_like_training in readings(path):
        if found := find_columns(lines, is_like_training):
            break
    else:
        sys.exit(f"The file does not have the columns {', '.join(FILE.places)}.")
    places, start = found
    header = lines[start - 1][1] if start else [""] * FILE.width
    marks = {
        name: decimal_mark(
            [cells[place] for _, cells in lines[start:] if place < len(cells)],
            "," if name in FILE.decimal_commas else ".",
            is_like_training,
        )
        for name, place in places.items()
    }
    totals = summaries(lines[start:])
    for number, cells in lines[start:]:
        is_above = is_like_training and number < FILE.first_line
        has_other_width = not start and len(cells) != FILE.width
        if is_remark(cells, header) or number in totals or (
            is_above and (has_other_width or is_heading(cells, places, marks))
        ):
            print(f"Line {number} is left out.", file=sys.stderr)
            continue
        try:
            print(answer_for(cells, places, marks))
        except ValueError as error:
            sys.exit(f"Line {number}: {error}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
)py";

} // namespace neuronlab::numpy
