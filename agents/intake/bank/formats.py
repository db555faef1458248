from agents.intake.bank.statement import Statement
from agents.intake.source import SourceFile


def read_bank_format(file: SourceFile) -> list[Statement] | None:
    """The statements of a CAMT.053, MT940 or OFX file, or None for any other file."""
    return None
