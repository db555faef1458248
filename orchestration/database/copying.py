"""Reads many rows as bytes."""

from selectors import EVENT_READ, DefaultSelector
from typing import Any

from psycopg import Connection, OperationalError, sql
from psycopg.pq import ExecStatus


def copied_out(db: Connection[Any], query: sql.Composable) -> bytearray:
    """In COPY's binary format. `Cursor.copy` takes longer over each row than the server does."""
    statement = sql.SQL("copy ({}) to stdout (format binary)").format(query)
    client, rows = db.pgconn, bytearray()
    with db.lock, DefaultSelector() as selector:
        result = client.exec_(statement.as_bytes(db))
        if result.status == ExecStatus.COPY_OUT:
            selector.register(client.socket, EVENT_READ)
            next_row = client.get_copy_data
            while True:
                size, row = next_row(1)
                if size > 0:
                    rows += row
                elif size < 0:
                    break
                else:
                    selector.select()
                    client.consume_input()
            while later := client.get_result():
                result = later
    if result.status != ExecStatus.COMMAND_OK:
        raise OperationalError(result.get_error_message())
    return rows
