import re

from rules_reference import PAGE, up_to_date
from tablekeeper.house.loading import load_rules
from tablekeeper.house.warnings import warnings


def test_the_reference_has_not_drifted_from_the_code():
    page = PAGE.read_text(encoding="utf-8")
    assert page == up_to_date(page), "run python tests/support/rules_reference.py"


def test_the_example_file_loads_without_a_warning(tmp_path):
    (example,) = re.findall(r"```toml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "example.toml").write_text(example, encoding="utf-8")
    rules = load_rules(tmp_path / "example.toml")
    assert list(rules.bets) == ["player", "banker", "tie", "player_pair", "big_six"] and not warnings(rules)
