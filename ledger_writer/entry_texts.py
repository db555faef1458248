"""An entry's columns as text, made once for the two uses: its checksum, and COPY.

This is `checksums.canonical` written out for these columns, which is four times as fast. The
database's guard recomputes every checksum from what it stored, so the two cannot drift apart.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from ledger_writer import checksums
from ledger_writer.appending import NULL, cell
from ledger_writer.entries import ZERO, Draft

_ZERO = "0", "1:0"


class EntryText(NamedTuple):
    """The header from `line_count` to `source_row`, and each line from `line_no` on."""

    head_cells: str
    line_cells: list[str]
    fields: str


class _Pairs(dict[Any, tuple[str, str]]):
    """Each value's cell and field. Lines repeat most of their values."""

    def __init__(self, make: Callable[[Any], tuple[str, str]]) -> None:
        super().__init__({None: (NULL, "-")})
        self._make = make

    def __missing__(self, value: Any) -> tuple[str, str]:
        pair = self[value] = self._make(value)
        return pair


def _text(value: object) -> tuple[str, str]:
    text = str(value)
    return cell(text), f"{len(text)}:{text}"


def _time(value: Any) -> tuple[str, str]:
    return str(value), checksums.canonical([value])


def _number(value: Any) -> tuple[str, str]:
    if value is None:
        return NULL, "-"
    text = str(value)
    is_plain = text.isdigit()
    return text, f"{len(text)}:{text}" if is_plain else checksums.canonical([value])


class EntryTexts:
    """For one batch."""

    def __init__(self) -> None:
        self._texts, self._times = _Pairs(_text), _Pairs(_time)

    def of(self, draft: Draft) -> EntryText:
        texts, times, head, origin = self._texts, self._times, draft.head, draft.origin
        day = times[head.entry_date]
        head_cells, head_fields = zip(
            *(texts[len(draft.lines)], texts[head.source_type], _text(head.source_id)),
            *(texts[head.entry_set], day, _text(head.reference), texts[head.memo]),
            *(texts[head.journal], texts[head.voucher_type], times[head.document_date]),
            *(times[head.entered_at], texts[head.posted_by], texts[head.reverses]),
            *(texts[origin.source_file], texts[origin.source_sha256], _number(origin.source_row)),
            strict=True,
        )
        day_cell, day_field = day
        cells, fields = [], [*head_fields]
        last_rate, rate_pair = None, (NULL, "-")
        for number, line in enumerate(draft.lines, 1):
            account, debit, credit, currency, rate, debit_base, credit_base = line[:7]
            party, document, memo, dimensions, negated, row = line[7:]
            if rate is not last_rate:
                last_rate, rate_pair = rate, _number(rate)
            a, b = (
                _ZERO if debit is ZERO else _number(debit),
                _ZERO if credit is ZERO else _number(credit),
            )
            c = a if debit_base is debit else _number(debit_base)
            d = b if credit_base is credit else _number(credit_base)
            n, code, unit, r = texts[number], texts[account], texts[currency], _number(row)
            who, doc, note = texts[party], texts[document], texts[memo]
            tags = texts[None if dimensions is None else checksums.jsonb_text(dimensions)]
            cells.append(
                f"{n[0]}\t{day_cell}\t{code[0]}\t{a[0]}\t{b[0]}\t{unit[0]}\t{rate_pair[0]}\t"
                f"{c[0]}\t{d[0]}\t{who[0]}\t{doc[0]}\t{note[0]}\t{tags[0]}\t"
                f"{'t' if negated else 'f'}\t{r[0]}\n"
            )
            fields.append(
                f"{n[1]}{day_field}{code[1]}{a[1]}{b[1]}{unit[1]}{rate_pair[1]}"
                f"{c[1]}{d[1]}{who[1]}{doc[1]}{note[1]}{tags[1]}"
                f"{'4:true' if negated else '5:false'}{r[1]}"
            )
        return EntryText("\t".join(head_cells), cells, "".join(fields))
