import pytest

from dealer import house
from pdfs import pdf_text
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper_ui.paper.rule_card import write_rule_card


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", SHIPPED)
def test_shipped_rules_fit_one_page(qapp, tmp_path, name, paper):
    assert write_rule_card(load_rules(name), tmp_path / "card.pdf", paper) == 1


def test_the_card_has_the_prices_and_limits_and_a_label_stays_text(qapp, tmp_path):
    rules = house(tmp_path, 'bets.tie.label = "<i>Tie</i>"\nlimits.differential = 7500', "half-on-six")
    write_rule_card(rules, tmp_path / "card.pdf")
    text = " ".join(pdf_text(tmp_path / "card.pdf").split())
    for words in ("<i>Tie</i>", "Banco wins on 6: 1 to 2", "5 to 10,000", "45 to 1*", "example price", "7,500"):
        assert words in text
