"""A dealer whose name was typed in several ways is one dealer."""

import json

from pits import deal_at


def test_spellings_count_as_one_over_files_and_in_a_filter(cli, tmp_path):
    deal_at(tmp_path / "a.db", 2, "1", "Dealer 12")
    deal_at(tmp_path / "a.db", 1, "1", "dealer 12")
    deal_at(tmp_path / "b.db", 4, "2", "DEALER 12")
    deal_at(tmp_path / "b.db", 8, "2", "Dealer 1")
    found = json.loads(cli("audit", tmp_path, "--json")[1])
    assert {name: tally["coups"] for name, tally in found["dealers"].items()} == {"Dealer 12": 7, "Dealer 1": 8}
    assert {name: tally["coups"] for name, tally in found["totals"][0]["by_dealer"].items()} == {
        "Dealer 12": 7,
        "Dealer 1": 8,
    }
    assert json.loads(cli("audit", tmp_path, "--dealer", "dealer  12", "--json")[1])["coups"] == 7
