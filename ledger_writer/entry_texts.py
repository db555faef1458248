"""An entry's columns as text, made once for the two uses: its checksum, and COPY.

This is `checksums.canonical` written out for these columns, which is many times as fast. The
database's guard recomputes every checksum from what it stored, so the two cannot drift apart.
"""

from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Any

from ledger_writer.appending import NULL, cell, needs_escapes
from ledger_writer.checksums import canonical, jsonb_text
from ledger_writer.entries import ONE, ZERO, Draft

# The header's cells from `line_count` to `source_row`, each line's from `line_no` on, and the
# fields of them all.
EntryText = tuple[str, list[str], str]


def text_of(draft: Draft) -> EntryText:
    text = _unescaped(draft.head, draft.origin, draft.lines)
    if not needs_escapes(text[2]):
        return text
    head, origin, *lines = map(_escaped, (draft.head, draft.origin, *draft.lines))
    return *_unescaped(head, origin, lines)[:2], text[2]


def _escaped(values: Iterable[object]) -> tuple[Any, ...]:
    return tuple(cell(value) if isinstance(value, str) else value for value in values)


@lru_cache(maxsize=4096)
def _usual(*values: object) -> tuple[str, str]:
    """The cells and fields of adjacent columns that many rows have in common."""
    return "\t".join([NULL if value is None else str(value) for value in values]), canonical(values)


@lru_cache(maxsize=4096)
def _tags(*items: tuple[str, str]) -> tuple[str, str]:
    text = jsonb_text(dict(items))
    return cell(text), canonical([text])


def _number(value: Decimal) -> tuple[str, str]:
    text = str(value)
    return text, f"{len(text)}:{text}" if text.isdigit() else canonical([value])


def _unescaped(head: tuple[Any, ...], origin: tuple[Any, ...], lines: Any) -> EntryText:
    """`a`, `b` and `c` are the fields of the runs of columns between those that are named."""
    kind, source, entry_set, day, reference, memo = head[:6]
    a_cell, a = _usual(len(lines), kind)
    b_cell, b = _usual(entry_set, day)
    c_cell, c = _usual(*head[6:], *origin[:2])
    row = origin[2] and str(origin[2])
    head_cells = (
        f"{a_cell}\t{source}\t{b_cell}\t{reference}\t{NULL if memo is None else memo}\t"
        f"{c_cell}\t{row or NULL}"
    )
    cells = []
    fields = [
        f"{a}{len(source)}:{source}{b}{len(reference)}:{reference}"
        f"{'-' if memo is None else f'{len(memo)}:{memo}'}{c}{f'{len(row)}:{row}' if row else '-'}"
    ]
    last_labels = None
    for number, line in enumerate(lines, 1):
        account, debit, credit, currency, rate, debit_base, credit_base = line[:7]
        a_cell, a = _usual(number, day, account)
        dr_cell, dr = ("0", "1:0") if debit is ZERO else _number(debit)
        cr_cell, cr = ("0", "1:0") if credit is ZERO else _number(credit)
        if debit_base is debit and credit_base is credit and rate is ONE:
            b_cell, b = f"1\t{dr_cell}\t{cr_cell}", f"1:1{dr}{cr}"
        else:
            b_cell = f"{NULL if rate is None else rate!s}\t{debit_base!s}\t{credit_base!s}"
            b = canonical((rate, debit_base, credit_base))
        if (labels := line[7:12]) != last_labels:
            party, document, memo, tags, negated = last_labels = labels
            tags_cell, tags_field = (NULL, "-") if tags is None else _tags(*tags.items())
            c_cell = (
                f"{NULL if party is None else party}\t{NULL if document is None else document}\t"
                f"{NULL if memo is None else memo}\t{tags_cell}\t{'t' if negated else 'f'}"
            )
            c = (
                f"{'-' if party is None else f'{len(party)}:{party}'}"
                f"{'-' if document is None else f'{len(document)}:{document}'}"
                f"{'-' if memo is None else f'{len(memo)}:{memo}'}"
                f"{tags_field}{'4:true' if negated else '5:false'}"
            )
        row = line[12] and str(line[12])
        cells.append(
            f"{a_cell}\t{dr_cell}\t{cr_cell}\t{currency}\t{b_cell}\t{c_cell}\t{row or NULL}\n"
        )
        fields.append(f"{a}{dr}{cr}3:{currency}{b}{c}{f'{len(row)}:{row}' if row else '-'}")
    return head_cells, cells, "".join(fields)
