"""A report as LaTeX, to `\\input`. It needs no package, and names from a run stay text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from escape_author.agents.reports.tables import Table

# What fits the text of `article` at \footnotesize: in a line, and on a page.
_CHARACTERS_IN_A_LINE = 80
_BETWEEN_COLUMNS = 2
_LONGEST_NAME = 26
_LINES_ON_A_PAGE = 44
_FLOATS_HELD = 12
_OF_A_DIFFERENCE = ("p", "Holm p", "Detectable")

_SYMBOLS = {
    **{character: f"\\{character}" for character in "#$%&_{}"},
    **{character: f"{{{character}}}" for character in "[]*"},  # They could be taken for options.
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': r"\texttt{\char34}",
    "–": r"\textendash{}",
    "—": r"\textemdash{}",
    "×": r"\(\times\)",
    "…": r"\ldots{}",
    "ß": r"\ss{}",
    **{letter: f"\\{name}{{}}" for letter, name in zip("øØłŁ", "oOlL", strict=True)},
}
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)


def as_latex(tables: Sequence[Table], method: str, notes: Sequence[str]) -> str:
    parts = [rf"\paragraph{{Method.}} {escaped(method)}"]
    if notes:
        parts.append(rf"\paragraph{{Notes.}} {escaped(' '.join(notes).replace('`', ''))}")
    for number, each in enumerate((each for table in tables for each in _floats(table)), 1):
        parts.append(each)
        parts += [] if number % _FLOATS_HELD else [r"\clearpage"]  # LaTeX holds only so many.
    return "\n\n".join(parts)


def escaped(text: str) -> str:
    """A character that pdfLaTeX's default fonts lack is written as its code point."""
    line = "".join(map(_character, unicodedata.normalize("NFC", " ".join(text.split()))))
    return re.sub("-(?=-)", "-{}", line)  # Two hyphens would join into a dash.


def _character(character: str) -> str:
    if character in _SYMBOLS:
        return _SYMBOLS[character]
    if " " <= character <= "~":
        return character
    parts = unicodedata.normalize("NFD", character)
    if parts[0].isascii() and parts[0].isalpha() and parts[1:] in _ACCENTS:
        return f"\\{_ACCENTS[parts[1:]]}{{{parts[0]}}}"
    return f"{{[}}U+{ord(character):04X}{{]}}"


def _floats(table: Table) -> Iterator[str]:
    """A table in as many blocks of columns, and as many floats, as it takes to fit the page."""
    caption, rows_on_a_page = table.title, _LINES_ON_A_PAGE // 2 - 2
    for first in range(0, len(table.rows), rows_on_a_page):
        part = table._replace(rows=table.rows[first : first + rows_on_a_page])
        tabulars = [_tabular(part.columns(block)) for block in _blocks(part)]
        held = _LINES_ON_A_PAGE // (2 * len(part.rows) + 4)
        for start in range(0, len(tabulars), held):
            yield "\n".join(
                [
                    r"\begin{table}[htbp]",
                    rf"\caption{{{escaped(caption)}}}",
                    r"\centering\footnotesize\setlength{\tabcolsep}{4pt}",
                    *(rf"\par\medskip{each}" for each in tabulars[start : start + held]),
                    r"\end{table}",
                ]
            )
            caption = f"{table.title} (continued)"


def _blocks(table: Table) -> list[list[int]]:
    """The columns that have something to show, in blocks that fit a line beside the names."""
    widths = [min(each, _LONGEST_NAME) + _BETWEEN_COLUMNS for each in _widths(table)]
    units: list[list[int]] = []
    for column in range(table.names, len(table.headings)):
        if any(row[column].text != "-" for row in table.rows):
            units += [] if table.headings[column] in _OF_A_DIFFERENCE else [[]]
            units[-1].append(column)
    blocks: list[list[int]] = [[]]
    for unit in units:
        needed = widths[0] + sum(widths[n - table.names + 1] for n in blocks[-1] + unit)
        blocks += [[]] if blocks[-1] and needed > _CHARACTERS_IN_A_LINE else []
        blocks[-1] += unit
    return blocks


def _lines(table: Table) -> list[list[str]]:
    """Two for the headings and for each row. Intervals and a second name go in the lower."""
    upper, lower = (line[table.names :] for line in table.heading_lines())
    names = ["", *table.headings[: table.names]][-2:]
    lines = [[names[0], *upper], [names[1], *lower]]
    for row in table.rows:
        second = " ".join(cell.text for cell in row[1 : table.names] if cell.text != "-")
        cells = row[table.names :]
        lines.append([row[0].text, *(cell.text for cell in cells)])
        lines.append([second, *(cell.interval and f"[{cell.interval}]" for cell in cells)])
    return lines


def _widths(table: Table) -> list[float]:
    """In digits. An interval is in smaller type, and much of it is punctuation."""
    return [
        max(len(text) * (0.85 if text.startswith("[") else 1) for text in column)
        for column in zip(*_lines(table), strict=True)
    ]


def _tabular(table: Table) -> str:
    widths, words = _widths(table), table.labels - table.names + 1
    columns = "".join(
        "r" if n >= words else "l" if width <= _LONGEST_NAME else "p{13em}"
        for n, width in enumerate(widths)
    )
    written = [rf"\begin{{tabular}}{{{columns}}}", r"\hline"]
    for number, line in enumerate(_lines(table)):
        cells = [_cell(text, n >= words and number > 1) for n, text in enumerate(line)]
        is_lower = number > 1 and number % 2
        if is_lower:
            cells = [text and rf"\scriptsize {text}" for text in cells]
            cells[0] = cells[0] and rf"\quad{cells[0]}"
        written += [" & ".join(cells) + r" \tabularnewline"] if any(cells) else []
        written += [r"\noalign{\vskip 2pt}"] if is_lower else []
        written += [r"\hline\noalign{\vskip 2pt}"] if number == 1 else []
    return "\n".join([*written, r"\hline", r"\end{tabular}"])


def _cell(text: str, is_number: bool) -> str:
    """A number gets a minus sign, and a long name may break after its punctuation."""
    if is_number:
        return "--" if text == "-" else escaped(text).replace("-", r"\(-\)")
    if len(text) <= _LONGEST_NAME:
        return escaped(text)
    breakable = re.sub(r"(/|\\_|:)", r"\1\\allowbreak{}", escaped(text))
    return rf"\raggedright {breakable}"
