"""Asks the readers what a sheet is, and gives it to the surest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from agents.intake.columns.headers import Vocabulary
from agents.intake.columns.layouts import Layout
from agents.intake.formats.delimited import split_text
from agents.intake.formats.sheet import Sheet
from agents.intake.interface import Claim, Reader, Sure
from agents.intake.interface.candidate import Candidate, check_header
from agents.intake.readers import MAIN_LAYOUT, READERS
from agents.intake.source import SourceFile
from agents.intake.source.errors import UnreadableError
from agents.text import fold
from agents.text.messages import msg

_vocabulary = lru_cache(maxsize=1)(Vocabulary)


def vocabulary() -> Vocabulary:
    return _vocabulary(tuple(layout for reader in READERS for layout in reader.layouts))


def read_delimited(file: SourceFile) -> Sheet:
    """A text file, split by the separator that uncovers the most titles."""
    return split_text(file, vocabulary().count)


def identify(
    sheet: Sheet, siblings: list[Sheet], readers: Sequence[Reader]
) -> tuple[Reader, Claim]:
    """Raises UnreadableError for a sheet that is named as a table, but is none."""
    by_name = {
        fold(layout.name): (reader, layout)
        for reader in readers
        if reader.goes_by_name
        for layout in reader.layouts
    }
    candidate = Candidate(sheet, siblings, vocabulary(), MAIN_LAYOUT)
    best = named = _named(candidate, by_name)
    for reader in readers:
        is_hidden = sheet.hidden and not named and reader.at_most < Sure.CERTAIN
        if is_hidden or (best and best[1].sure >= reader.at_most):
            continue
        if (claim := reader.identify(candidate)) and (not best or claim.sure > best[1].sure):
            best = reader, claim
    if not best:
        cause = msg("is a hidden sheet, and its name is not a table's")
        return readers[0], Claim(Sure.NOT, why_not=sheet.problem(cause), is_stray=True)
    reader, claim = best
    if claim.why_not and claim.by_name:
        raise UnreadableError([claim.why_not])
    if claim.header:
        check_header(sheet, claim.header)
    # It is still the table that it was named, though another system wrote it.
    if named and named[1].header and not named[1].header.missing:
        claim = replace(claim, by_name=True)
    return reader, claim


def _named(
    candidate: Candidate, by_name: Mapping[str, tuple[Reader, Layout]]
) -> tuple[Reader, Claim] | None:
    sheet, siblings = candidate.sheet, candidate.siblings
    by_file, by_sheet = (by_name.get(fold(one)) for one in (sheet.file.path.stem, sheet.name or ""))
    if named := (by_file or by_sheet) if len(siblings) == 1 else by_sheet:
        return named[0], named[0].identify_named(candidate, named[1])
    if not by_file or sheet.hidden:
        return None
    # A workbook's name is that of each sheet that fits it or, if none does, of the first.
    reader, layout = by_file
    header = candidate.header(layout)
    if header.missing and (
        sheet is not siblings[0]
        or not all(candidate.header(layout, one).missing for one in siblings)
    ):
        return None
    return reader, Claim(Sure.NAMED, header, by_name=True)
