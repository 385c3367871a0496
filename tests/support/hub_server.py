"""A real PostgreSQL on loopback, for the hub's tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from start import postgresql_programs

ADMIN_PASSWORD = "sesame-of-the-administrator"
_SETTINGS = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", "max_connections": 120}
# With these the data outlive a killed server, though not a power cut.
_QUICK = {"fsync": "off", "shared_buffers": "16MB", "log_statement": "ddl"}


def why_no_server():
    if os.name == "nt":
        return "the hub's test server is stopped with signals, which Windows lacks"
    try:
        import psycopg  # noqa: F401
    except ImportError:
        return "psycopg is not installed"
    return "" if postgresql_programs() else "PostgreSQL's initdb and postgres were not found"


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """It asks for passwords. PostgreSQL refuses to run as root, so root runs it as `nobody`."""

    def __init__(self, durable=False):
        self._programs = postgresql_programs()
        self._settings = _SETTINGS if durable else _SETTINGS | _QUICK
        self.folder = Path(tempfile.mkdtemp(prefix="tablekeeper-hub-"))
        self.log = self.folder / "server.log"
        self.port = _free_port()
        self.process = None
        self._user = {}
        (self.folder / "password").write_text(ADMIN_PASSWORD)
        if os.name == "posix" and os.geteuid() == 0:
            import pwd

            nobody = pwd.getpwnam("nobody")
            self._user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (self.folder, self.folder / "password"):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        options = ["-D", "data", "-U", "admin", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "--no-locale"]
        command = [self._programs / "initdb", "--no-sync", *options]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self._user)
        self.start()

    def url(self):
        return f"postgresql://admin:{ADMIN_PASSWORD}@127.0.0.1:{self.port}/postgres"

    def _launch(self):
        settings = [f"--{name}={value}" for name, value in self._settings.items()]
        command = [self._programs / "postgres", "-D", "data", "-p", str(self.port), *settings]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **self._user)

    def start(self):
        import psycopg

        self._launch()
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            with suppress(psycopg.OperationalError):
                return psycopg.connect(self.url()).close()
            time.sleep(0.05)
            # It will not start while a process of the last one lingers.
            if self.process.poll() is not None:
                self._launch()
        raise RuntimeError(self.log.read_text())

    def emptied(self):
        """The administrator's address, once any earlier hub is gone from the database."""
        import psycopg

        with psycopg.connect(self.url()) as connection:
            connection.execute("DROP SCHEMA IF EXISTS tablekeeper CASCADE")
        return self.url()

    def signal_all(self, number):
        """Signal the server and its workers. It is stopped first, so that it starts no more of them. Linux only."""
        pid = self.process.pid
        os.kill(pid, signal.SIGSTOP)
        workers = [stat.parent.name for stat in Path("/proc").glob("[0-9]*/stat") if _parent_in(stat) == pid]
        for each in (*workers, pid):
            with suppress(ProcessLookupError):
                os.kill(int(each), number)

    def crash(self):
        self.signal_all(signal.SIGKILL)
        self.process.wait()

    def close(self):
        if self.process.poll() is None:
            self.signal_all(signal.SIGCONT)
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def _parent_in(stat):
    with suppress(OSError):
        return int(stat.read_bytes().rpartition(b")")[2].split()[1])
    return None
