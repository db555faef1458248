"""The exports in memory, and their form as files."""

from dataclasses import dataclass
from pathlib import Path

from openpyxl import Workbook

from orchestration.demo.exports.shapes import Cells, Groups


@dataclass(frozen=True)
class Exports:
    """`workbooks` has sheets of rows, by file name and sheet name. `returns` has XML."""

    workbooks: dict[str, dict[str, list[Cells]]]
    returns: dict[str, str]

    @property
    def names(self) -> list[str]:
        return [*self.workbooks, *self.returns]

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, sheets in self.workbooks.items():
            workbook = Workbook(write_only=True)
            for title, rows in sheets.items():
                sheet = workbook.create_sheet(title)
                for number, row in enumerate(rows, 1):
                    sheet.append(list(row))
                    for cells in row.merged(number) if isinstance(row, Groups) else ():
                        sheet.merged_cells.add(cells)
            workbook.save(folder / name)
        for name, text in self.returns.items():
            (folder / name).write_text(text, encoding="utf-8")
