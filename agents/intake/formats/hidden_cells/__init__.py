"""Finds what calamine does not tell: error cells, uncalculated formulas and percent formats.

It reads the first two as blank or zero, which would silently lose an amount. It also allocates
whatever a workbook asks for, and running out of memory ends the process, so the limits are checked
here, before it opens one.
"""

import io
from copy import copy
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, is_zipfile

from agents.intake.formats.hidden_cells.ods import survey_ods
from agents.intake.formats.hidden_cells.survey import UNCALCULATED, Survey, check_blanks
from agents.intake.formats.hidden_cells.xls import survey_xls
from agents.intake.formats.hidden_cells.xlsx import survey_xlsx
from agents.intake.source import limits
from agents.text.messages import msg

__all__ = ["UNCALCULATED", "Survey", "hidden_cells"]


def hidden_cells(data: bytes) -> list[Survey]:
    """By the sheet's position. Marks are by row and column, counted from 0."""
    sheets = _survey(data)
    check_blanks(sheets)
    return sheets


def _survey(data: bytes) -> list[Survey]:
    if not is_zipfile(io.BytesIO(data)) or not data.startswith(b"PK"):
        return survey_xls(data)
    with ZipFile(io.BytesIO(data)) as archive:
        _check_unpacked(archive, len(data))
        if "xl/workbook.xml" in archive.namelist():
            return survey_xlsx(archive)
        if "content.xml" in archive.namelist():
            return survey_ods(archive)
    raise ValueError(msg("it is not XLSX, XLS or ODS"))


def _check_unpacked(archive: ZipFile, packed: int) -> None:
    stated = sum(part.file_size for part in archive.infolist())
    limits.UNPACKED_SIZE.check(stated)
    if stated > limits.ANY_RATIO_BELOW:
        limits.UNPACKED_RATIO.check(stated / packed)
    # Python stops at the size that a part states. calamine reads on, so each must be true.
    for part in archive.infolist():
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack all at once
            cause = msg(
                "{filename} is packed in a way that no spreadsheet uses", filename=part.filename
            )
            raise BadZipFile(cause)
        longer = copy(part)
        longer.file_size += 1
        with archive.open(longer) as stream:
            size = sum(map(len, iter(lambda: stream.read(limits.MIB), b"")))
        if size > part.file_size:
            raise BadZipFile(msg("{filename} is larger than it states", filename=part.filename))
