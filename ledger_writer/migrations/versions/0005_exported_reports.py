"""Tables for the reports that an accounting program exports."""

from ledger_writer.migrations import ddl

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    ddl.create_record_tables("0005_records.yml")
