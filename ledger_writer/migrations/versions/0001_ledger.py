"""The journal, its chains and guards, the records of the settlement and VAT checks, and intake."""

from ledger_writer.migrations import ddl

revision = "0001"
down_revision = None

RECORD_TABLES = {
    "retirements": "kind text not null, retired_no bigint not null, unique (org, kind, retired_no)",
    "settings": """
        name text not null, value text
    """,
    "accounts": """
        code text not null, name text, type text, role text, active boolean, requires text
    """,
    "parties": """
        party text not null, name text, tax_code text
    """,
    "rules": """
        rule text not null, value numeric not null, valid_from date, valid_to date,
        instrument text
    """,
    "openings": """
        account text not null, date date not null, debit numeric, credit numeric, party text,
        currency text, foreign_amount numeric
    """,
    "stated_balances": """
        account text not null, from_date date not null, date date not null, opening numeric,
        debit numeric, credit numeric, closing numeric
    """,
    "bills": """
        document text not null, party text, serial text, number text, date date not null,
        net numeric not null, vat_rate numeric, vat numeric, total numeric not null,
        due_date date, currency text, rate numeric, form text, kind text, deductible_vat numeric
    """,
    "invoices": """
        document text not null, party text, serial text, number text, date date not null,
        net numeric not null, vat_rate numeric, vat numeric, total numeric not null,
        due_date date, currency text, rate numeric, form text, kind text
    """,
    "notes": """
        document text not null, side text not null, kind text not null, original text, party text,
        date date not null, net numeric not null, vat_rate numeric, vat numeric,
        total numeric not null, serial text, number text, currency text, rate numeric
    """,
    "cancellations": """
        document text not null, date date not null, source text, reason text
    """,
    "revenue_items": """
        document text not null, date date not null, amount numeric not null, reason text not null
    """,
    "customs": """
        document text not null, date date not null, vat numeric not null, duty numeric, party text
    """,
    "contractor_tax": """
        document text not null, party text, date date not null, vat numeric, cit numeric,
        paid_on date
    """,
    "rails": """
        rail text not null, kind text not null, currency text, account text not null,
        active boolean, closed_on date, overdraft_limit numeric
    """,
    "payments": """
        document text not null, party text, date date not null, rail text,
        amount numeric not null, currency text, rate numeric, kind text, reference text
    """,
    "receipts": """
        document text not null, party text, date date not null, rail text,
        amount numeric not null, currency text, rate numeric, kind text, reference text
    """,
    "allocations": """
        settlement text not null, document text not null, amount numeric not null
    """,
    "bank_lines": """
        rail text not null, date date not null, amount numeric not null, balance numeric not null,
        reference text, description text
    """,
    "statements": """
        rail text not null, from_date date not null, date date not null, opening numeric not null,
        closing numeric not null
    """,
    "floats": """
        document text not null, party text not null, date date not null, kind text not null,
        amount numeric not null
    """,
}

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
    for table, columns in RECORD_TABLES.items():
        ddl.create_record_table(table, columns)
    ddl.execute(GUARD_RETIREMENTS)
    ddl.execute(LIVE_ACCOUNTS)
    ddl.run_script("0001_intake.sql")
