"""Takes any XML that no other reader claims, since only its root element can tell."""

from agents.intake.formats.workbook import WORKBOOK_STARTS, WORKBOOK_SUFFIXES
from agents.intake.formats.xml_parts import OtherRootError, starts_as_xml
from agents.intake.interface import OtherKindError, Sure
from agents.intake.interface.parts import PartReader
from agents.intake.saft.audit_file import AuditFile
from agents.intake.source import SourceFile
from agents.text.messages import msg


class SaftReader(PartReader):
    report = "journal"
    suffixes = (".xml",)

    def identify_file(self, file: SourceFile, start: bytes) -> Sure:
        suffix = file.path.suffix.lower()
        if suffix in WORKBOOK_SUFFIXES or start.startswith(WORKBOOK_STARTS):
            return Sure.NOT
        return Sure.GUESS if suffix == ".xml" or starts_as_xml(start) else Sure.NOT

    def read_file(self, file: SourceFile, start: bytes) -> None:
        try:
            self.parts.append((file.path.name, AuditFile(file).read()))
        except OtherRootError as root:
            cause = msg(
                "is XML, but not SAF-T: its root element is {root}, not AuditFile", root=str(root)
            )
            raise OtherKindError(cause) from None
