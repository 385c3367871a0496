import json

import pytest

from hub_server import Server, why_no_server


@pytest.fixture(scope="session")
def server():
    if reason := why_no_server():
        pytest.skip(reason)
    with Server() as running:
        yield running


@pytest.fixture
def admin(server, cli):
    """The administrator's address of a prepared hub."""
    url = server.emptied()
    assert cli("hub", "setup", "--url", url)[0] == 0
    return url


@pytest.fixture
def hub(cli):
    """Run a hub command: its exit status, and its JSON or else its complaint."""

    def run(url, *arguments):
        status, out, error = cli("hub", *arguments, "--url", url, "--json")
        return status, json.loads(out) if out else error

    return run


@pytest.fixture
def table(admin, hub):
    return hub(admin, "add", "Table 1")[1]["url"]


@pytest.fixture
def podium(admin, hub):
    return hub(admin, "add", "Podium", "--podium")[1]["url"]
