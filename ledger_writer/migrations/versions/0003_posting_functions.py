"""What the writer reads before it posts, in two calls. No table changes."""

from ledger_writer.migrations import ddl

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    ddl.run_script("0003_posting.sql")
