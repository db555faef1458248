"""A sweep that is tried again, such as a night's after its worker died, is recorded once."""

from ledger_writer.migrations import ddl

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    ddl.execute("alter table register.sweeps add occasion text, add unique (org, occasion)")
