"""PostgreSQL keeps each login to its own work, and no password is ever shown."""

import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from hub_server import ADMIN_PASSWORD
from pits import deal_at, identity_of, records_of
from tablekeeper.hub.address import HubAddress
from tablekeeper.hub.connection import AnothersFile, Hub, HubError, HubUnreachable
from tablekeeper.hub.logins import who_is_calling
from tablekeeper.hub.membership import Membership, membership_file, save_membership

APPEND = "SELECT tablekeeper.append(%s, %s::bigint, %b::bigint[], %b::text[], %b::bigint[], %b::bytea[], %b::bytea[])"
TABLES = {"records": "id", "files": "last_id", "logins": "heard", "partings": "ended", "about": "version"}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


@pytest.fixture
def journal(tmp_path):
    return deal_at(tmp_path / "table.db", 1)


def connect(url, **options):
    return Hub(HubAddress.read(url), **options)


def append(connection, name, after, records):
    return connection.ask(APPEND, name, after, *map(list, zip(*records, strict=True)))


def test_preparing_again_keeps_records_and_logins(tmp_path, hub, admin, table, podium, journal):
    hub(table, "send", journal)
    assert hub(admin, "setup")[0] == 0
    assert (hub(table, "send", journal)[1]["sent"], hub(podium, "fetch", tmp_path / "pit")[1]["fetched"]) == (0, 7)


def test_no_login_can_change_or_delete_and_only_a_podium_reads(tmp_path, hub, table, podium, journal):
    changes = [f"UPDATE tablekeeper.{name} SET {column} = NULL" for name, column in TABLES.items()]
    changes += [f"{verb} tablekeeper.{name}" for name in TABLES for verb in ("DELETE FROM", "TRUNCATE", "DROP TABLE")]
    changes += [f"INSERT INTO tablekeeper.{name} DEFAULT VALUES" for name in TABLES]
    reads = [f"SELECT * FROM tablekeeper.{name}" for name in TABLES]
    for url, statements in ((table, changes + reads), (podium, changes)):
        with connect(url) as connection:
            for statement in statements:
                with pytest.raises(HubError, match="refuses this login"):
                    connection.ask(statement)
    assert hub(podium, "send", journal)[0] == hub(table, "fetch", tmp_path / "pit")[0] == 2
    assert not (tmp_path / "pit").exists()


def test_a_table_can_neither_read_nor_add_to_anothers_file(hub, admin, table, journal):
    hub(table, "send", journal)
    other = hub(admin, "add", "Table 2")[1]["url"]
    status, complaint = hub(other, "send", deal_at(journal, 1))
    assert (status, "another login" in complaint) == (2, True)
    name = identity_of(journal).name
    with connect(other) as connection:
        with pytest.raises(AnothersFile):
            append(connection, name, 7, records_of(journal)[7:])
        with pytest.raises(AnothersFile):
            connection.ask("SELECT tablekeeper.hash_at(%s, 3)", name)


def test_the_server_itself_takes_a_record_only_if_it_follows(hub, table, journal):
    hub(table, "send", journal)
    name = identity_of(journal).name
    eighth, ninth, *_ = records_of(deal_at(journal, 1))[7:]
    with connect(table) as connection:
        for records in ([ninth], [eighth._replace(body=b"{}")], [eighth, eighth], [eighth, ninth._replace(hash=None)]):
            with pytest.raises(HubError, match="does not follow"):
                append(connection, name, 7, records)
        assert [append(connection, name, 7, [eighth]) for _ in range(2)] == [[(True,)], [(False,)]]


def test_a_removed_login_ends_at_once_and_its_name_gets_its_files_back(hub, admin, table, podium, journal):
    hub(table, "send", journal)
    assert hub(admin, "add", "table 1")[0] == 2
    with connect(table) as sender, connect(podium) as reader:
        assert hub(admin, "remove", "Table 1")[0] == hub(admin, "remove", "Podium")[0] == 0
        with pytest.raises(HubError):
            who_is_calling(sender)
        with pytest.raises(HubError):
            reader.ask("SELECT * FROM tablekeeper.records")
    again = hub(admin, "add", "table 1")[1]["url"]
    assert hub(table, "send", deal_at(journal, 1))[0] == 2
    assert hub(again, "send", journal)[1]["sent"] == 6
    assert "Table 1" in hub(admin, "remove", "Table 9")[1]


def test_a_name_stays_text(tmp_path, hub, admin, podium, journal):
    name = '../x\'; DROP "%s" {role} 闲'
    assert hub(hub(admin, "add", name)[1]["url"], "send", journal)[0] == 0
    assert hub(podium, "fetch", tmp_path / "pit")[1]["fetched"] == 7
    assert len(list((tmp_path / "pit").glob("*.db"))) == 1
    assert hub(admin, "remove", name)[1] == {"removed": name}


def test_the_owner_of_a_database_need_not_be_a_superuser(server, hub, journal):
    with connect(server.url()) as connection:
        connection.ask("CREATE ROLE manager LOGIN CREATEROLE PASSWORD 'of-the-manager'")
        connection.ask("CREATE DATABASE managed OWNER manager")
    url = f"postgresql://manager:of-the-manager@127.0.0.1:{server.port}/managed"
    assert "not prepared" in hub(url, "add", "Table 1")[1]
    assert hub(url, "setup")[0] == hub(hub(url, "add", "Table 1")[1]["url"], "send", journal)[0] == 0
    assert hub(url, "remove", "Table 1")[0] == 0


def test_no_complaint_and_no_log_holds_a_password(server, cli, table, journal):
    password = urlsplit(table).password
    slips = [table.replace(password, wrong) for wrong in (f"{password}x", f"a@{password}", f"a/{password}")]
    slips += [
        f"{table}x",
        f"{table}?nonsense=1",
        table.replace("postgresql", "http"),
        table.replace(password, f"%{password}%"),
    ]
    runs = [cli("hub", "send", journal, "--url", url) for url in slips]
    runs += [cli("hub", "send", journal, table), cli("hub", "send", f"--ulr={table}"), cli("hub", table)]
    assert {status for status, _, _ in runs} == {2}
    assert password not in repr(runs) + repr(HubAddress(table)) + repr(Membership(table))
    log = server.log.read_text()
    assert "CREATE ROLE" in log and password not in log and ADMIN_PASSWORD not in log


@on_linux
def test_the_process_list_loses_the_password():
    script = "from tablekeeper_ui.cli.console import *; hide_addresses_from_process_list(); print(flush=True); input()"
    command = [sys.executable, "-c", script, "--url", "postgresql://a:sesame@b/c"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        listed = Path(f"/proc/{process.pid}/cmdline").read_bytes()
        process.communicate(b"\n")
    assert b"--url" in listed and b"sesame" not in listed


def test_the_address_comes_from_the_variable_then_from_the_window(cli, table, podium, journal, monkeypatch):
    assert "No hub is named" in cli("hub", "send", journal)[2]
    save_membership(Membership(podium))
    assert "refuses" in cli("hub", "send", journal)[2]
    assert sys.platform == "win32" or membership_file().stat().st_mode & 0o077 == 0
    monkeypatch.setenv("TABLEKEEPER_HUB", table)
    assert cli("hub", "send", journal)[:2] == (0, "Sent 7 records.\n")


@on_linux
def test_a_stalled_or_dead_server_is_given_up_on_and_loses_nothing(server, hub, table, journal):
    hub(table, "send", journal)
    with connect(table, patience=0.2) as connection:
        server.signal_all(signal.SIGSTOP)
        with pytest.raises(HubUnreachable):
            who_is_calling(connection)
    server.crash()
    status, complaint = hub(table, "send", deal_at(journal, 1))
    server.start()
    assert (status, "cannot be reached" in complaint) == (2, True)
    assert hub(table, "send", journal)[1]["sent"] == 6


def test_without_psycopg_the_command_says_what_to_install(hub, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install" in hub("postgresql://a@127.0.0.1/b", "setup")[1]
