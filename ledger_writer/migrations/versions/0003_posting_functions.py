"""What the writer reads before it posts, in two calls, and a guard whose plan is pinned."""

from ledger_writer.migrations import ddl

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    ddl.run_script("0003_posting.sql")
