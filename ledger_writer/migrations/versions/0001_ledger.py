"""The journal, its chains and guards, the tables of records, and intake."""

from ledger_writer.migrations import ddl

revision = "0001"
down_revision = None

GUARD_RETIREMENTS = """
    create trigger guard_retired after insert on ledger.retirements referencing new table as added
    for each statement execute function ledger.guard_retirements()
"""

LIVE_ACCOUNTS = """
    create index on ledger.accounts (org, code);
    create view ledger.live_accounts as
    select org, code, coalesce(active, true) as active,
        case when requires is null then '{}' else
            array_remove(regexp_split_to_array(lower(requires), '[,; ]+'), '')
        end as dimensions
    from ledger.accounts
    where not exists (
        select from ledger.retirements
        where org = accounts.org and kind = 'accounts' and retired_no = accounts.record_no
    )
"""


def upgrade() -> None:
    ddl.run_script("0001_journal.sql")
    ddl.run_script("0001_guards.sql")
    ddl.run_script("0001_record_guards.sql")
    for table in ("companies", "event_stream", "journal_entries", "journal_lines"):
        ddl.make_append_only(table)
    ddl.create_record_tables("0001_records.yml")
    ddl.execute(GUARD_RETIREMENTS)
    ddl.execute(LIVE_ACCOUNTS)
    ddl.run_script("0001_intake.sql")
    ddl.run_script("0001_documents.sql")
    ddl.run_script("0001_register.sql")
    ddl.run_script("0001_gates.sql")
    ddl.run_script("0001_desk.sql")
