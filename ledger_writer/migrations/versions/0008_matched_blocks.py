"""The blocks of exports that the book is known to hold, and quicker guards."""

from ledger_writer.migrations import ddl

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    ddl.run_script("0008_blocks.sql")
    ddl.run_script("0008_guards.sql")
