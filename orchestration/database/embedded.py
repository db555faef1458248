"""The PostgreSQL server inside TIEOUT_HOME: started on demand, and left running."""

import os
import secrets
import shutil
import time
from hashlib import sha256
from pathlib import Path

import psutil
import psycopg
from filelock import FileLock
from psycopg.pq import PGconn, Ping

from agents.text.messages import msg
from orchestration.base.environment import home
from orchestration.base.errors import DatabaseUnavailableError
from orchestration.base.files import put_in_place
from orchestration.base.progress import Progress, silent
from orchestration.database.programs import LOCALE, MAJOR_VERSION, Programs
from orchestration.database.transports import OWNER, LoopbackTcp, PrivateSocket, chosen_transport

DATABASE = "tieout"
START_SECONDS = 60
MOST_ATTEMPTS = 10

_SETTINGS = """
listen_addresses = ''
shared_buffers = 256MB
max_wal_size = 2GB
jit = off
io_method = sync
"""

Transport = PrivateSocket | LoopbackTcp


class EmbeddedServer:
    def __init__(self, root: Path) -> None:
        self._folder = root / "postgres"
        self._data = self._folder / "data"
        self._name_file = root / "postgres.id"
        self._lock = FileLock(root / "postgres.lock", mode=0o600)
        self._programs = Programs(self._folder)

    @classmethod
    def at_home(cls) -> "EmbeddedServer":
        return cls(home())

    def start(self, progress: Progress = silent) -> str:
        """Returns the owner's URL. The server stays up for the next command."""
        try:
            with self._lock:
                transport = self._transport()
                if not self._data.exists():
                    progress(msg("Creating the database"))
                    self._create(transport)
                if not self._answers(transport):
                    progress(msg("Starting the database"))
                    self._launch(transport)
                self._create_database(transport)
                return transport.url(DATABASE)
        except (OSError, psycopg.OperationalError) as error:
            raise DatabaseUnavailableError(
                msg("Cannot start the database: {error}", error=error)
            ) from None

    def stop(self) -> bool:
        """Returns whether it was running."""
        with self._lock:
            was_running = self._is_running()
            if was_running:
                self._control("stop", "--mode=fast")
            if self._name_file.exists():
                PrivateSocket(self._programs, self._name).tidy()
            return was_running

    @property
    def _name(self) -> str:
        """Neither a copy of this home nor a new one at the same path shares it, so neither can
        reach this server by mistake."""
        if not self._name_file.exists():
            self._name_file.touch(0o600)
            self._name_file.write_text(secrets.token_hex(16))
        name = sha256(os.fsencode(self._folder) + self._name_file.read_bytes()).hexdigest()
        return f"tieout-{name[:16]}"

    def _transport(self) -> Transport:
        chosen = chosen_transport() or ("tcp" if self._tcp_port() else "socket")
        return (LoopbackTcp if chosen == "tcp" else PrivateSocket)(self._programs, self._name)

    def _create(self, transport: Transport) -> None:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        self._programs.hand_over(self._folder)
        # Made aside and then renamed, so an interrupted first run leaves nothing half built.
        unfinished = self._folder / "unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        login = transport.first_login()
        self._programs.must(
            *("initdb", "--pgdata={}/unfinished", f"--username={OWNER}", "--auth-local=trust"),
            *(*login, "--encoding=UTF8", *LOCALE),
        )
        with (unfinished / "postgresql.conf").open("a") as settings:
            settings.write(_SETTINGS)
        put_in_place(unfinished, self._data)

    def _create_database(self, transport: Transport) -> None:
        with psycopg.connect(transport.url("postgres"), autocommit=True, options="") as db:
            if not db.execute("select from pg_database where datname = %s", [DATABASE]).rowcount:
                db.execute(f"create database {DATABASE}")

    def _launch(self, transport: Transport) -> None:
        found = (self._data / "PG_VERSION").read_text().strip()
        if found != MAJOR_VERSION:
            raise DatabaseUnavailableError(
                msg(
                    "{data} holds PostgreSQL {found} data, and this is {major_version}. It was "
                    "left untouched.",
                    data=self._data,
                    found=found,
                    major_version=MAJOR_VERSION,
                )
            )
        deadline = time.monotonic() + START_SECONDS
        failures = 0
        while not self._answers(transport):
            # After a kill, the old server's children take a moment to let go of its memory.
            if failures >= MOST_ATTEMPTS or time.monotonic() > deadline:
                log = (self._folder / "server.log").read_text(errors="replace").splitlines()
                raise DatabaseUnavailableError(
                    msg("The database did not start:\n") + "\n".join(log[-5:])
                )
            if not self._is_running():
                (self._data / "postmaster.pid").unlink(missing_ok=True)
                started = self._programs.run(
                    *("pg_ctl", "start", "--pgdata={}/data", "--log={}/server.log"),
                    f"--options={transport.prepare()}",
                )
                if started.returncode == 0:
                    return
                failures += 1
            elif not transport.is_open(self._tcp_port()):
                # The transport has changed, /tmp was cleaned, or the home moved, while it ran.
                self._control("stop", "--mode=fast")
            time.sleep(0.5)

    def _answers(self, transport: Transport) -> bool:
        is_open = transport.is_open(self._tcp_port())
        return is_open and PGconn.ping(transport.url("postgres").encode()) == Ping.OK

    def _tcp_port(self) -> int | None:
        """The port of this home's server, if that is running on TCP."""
        said = self._pid_file()
        is_on_tcp = len(said) > 5 and said[5].strip() and self._is_running()
        return int(said[3]) if is_on_tcp else None

    def _is_running(self) -> bool:
        """The pid file outlives a kill or a reboot, and its number may by now be anyone's."""
        try:
            process = psutil.Process(int(self._pid_file()[0]))
            if self._name in " ".join(process.cmdline()):
                return True
            # A moved home has a new name, but its old server still works in the same folder.
            return Path(process.name()).stem == "postgres" and self._data.samefile(process.cwd())
        except (FileNotFoundError, IndexError, ValueError, psutil.Error):
            return False

    def _pid_file(self) -> list[str]:
        """Its lines are the pid, the data's folder, a time, the port, the socket and the host."""
        try:
            return (self._data / "postmaster.pid").read_text("utf-8", "replace").splitlines()
        except FileNotFoundError:
            return []

    def _control(self, action: str, *options: str) -> None:
        self._programs.must("pg_ctl", action, "--pgdata={}/data", *options)
