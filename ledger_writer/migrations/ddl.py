"""What every migration uses. Released migrations depend on it, so it only ever grows."""

import yaml
from alembic import op

from ledger_writer.migrations import FOLDER


def execute(statements: str) -> None:
    # Straight to the driver, which leaves colons and percent signs in function bodies alone.
    op.get_bind().connection.cursor().execute(statements)


def run_script(name: str) -> None:
    execute((FOLDER / "sql" / name).read_text(encoding="utf-8"))


def make_append_only(table: str) -> None:
    execute(f"""
        create trigger append_only before update or delete or truncate on ledger.{table}
        for each statement execute function ledger.refuse_change()
    """)


def create_record_table(table: str, columns: str) -> None:
    execute(f"""
        create table ledger.{table} (
            org text not null,
            record_no bigint not null,
            {columns},
            revises bigint,
            source_file text,
            source_sha256 text,
            source_row integer,
            event_no bigint not null,
            checksum_version smallint not null,
            checksum text not null,
            primary key (org, record_no)
        );
        create trigger guard after insert on ledger.{table} referencing new table as added
        for each statement execute function ledger.guard_records();
    """)
    make_append_only(table)


def create_record_tables(name: str) -> None:
    """From a file that gives each table's columns."""
    for table, columns in yaml.safe_load((FOLDER / "sql" / name).read_bytes()).items():
        create_record_table(table, columns)
