from decimal import Decimal
from fractions import Fraction

import pytest

from tablekeeper.errors import Ambiguous, Unreadable
from tablekeeper.money import Currency, Direction, exact_decimal, read_number, round_to
from tablekeeper.text import Language, use_language

CENTS = Currency()


@pytest.mark.parametrize(
    ("amount", "step", "up", "down", "nearest"),
    [
        (50, 25, 50, 50, 50),
        (60, 25, 75, 50, 50),
        (62, 25, 75, 50, 50),
        (Fraction(125, 2), 25, 75, 50, 75),
        (63, 25, 75, 50, 75),
        (Fraction(1, 3), 1, 1, 0, 0),
        (-60, 25, -50, -75, -50),
    ],
)
def test_rounding_follows_its_direction_and_halfway_goes_up(amount, step, up, down, nearest):
    directions = (Direction.UP, Direction.DOWN, Direction.NEAREST)
    assert [round_to(amount, step, direction) for direction in directions] == [up, down, nearest]


@pytest.mark.parametrize(
    ("text", "minor"),
    [
        ("1.250,50", 125050),
        ("$1,250.50", 125050),
        ("1,250", 125000),
        ("1.250.000", 125000000),
        ("1,250,000.5", 125000050),
        ("1’250.50", 125050),
        ("12,5", 1250),
        (".5", 50),
        ("5.", 500),
        ("(25)", -2500),
        ("−25", -2500),
        ("$-25", -2500),
        ("25-", -2500),
        ("+25", 2500),
        ("25,-", 2500),
        ("7 €", 700),
        ("7 eur", 700),
        ("1000000000000", 10**14),
        ("5".rjust(80), 500),
    ],
)
def test_amounts_are_read_exactly(text, minor):
    assert CENTS.read(text) == minor


@pytest.mark.parametrize(
    "text", ["1e3", "nan", "", ".", "1,2,3", "12,50,000", "1.5 0", "-25-", "+$-5", "(25", "25)", "5".rjust(81)]
)
def test_what_is_not_an_amount_is_refused(text):
    with pytest.raises(Unreadable, match="is not an amount"):
        CENTS.read(text)


@pytest.mark.parametrize(("decimals", "text"), [(2, "10.001"), (2, "1.000"), (2, "1.0001"), (0, "2.5"), (1, "2.55")])
def test_more_decimals_than_the_currency_has_are_refused(decimals, text):
    with pytest.raises(Unreadable, match=f"“{text}” has too many decimals: this currency has {decimals} place"):
        Currency("", decimals).read(text)


def test_a_currency_of_three_places_reads_all_three():
    assert Currency("", 3).read("1.250") == 1250


def test_spare_zeros_do_no_harm_unless_they_could_be_thousands():
    assert [Currency("", 0).read(text) for text in ("25.00", "25.0000")] == [25, 25]


@pytest.mark.parametrize("number", ["1000000000000.01", "-1000000000001", "Infinity", "NaN"])
def test_an_amount_beyond_a_million_million_is_refused(number):
    with pytest.raises(Unreadable, match=f"“{number}” is too large: the most is 1,000,000,000,000"):
        CENTS.minor(Decimal(number))


def test_a_refusal_quotes_the_amount_as_it_was_typed():
    with pytest.raises(Unreadable, match="“2,000,000,000,000” is too large"):
        CENTS.read("2,000,000,000,000")


def test_thousands_or_decimals_is_never_guessed():
    with pytest.raises(Ambiguous) as refusal:
        read_number("1.250", None)
    assert refusal.value.headline == "“1.250” could be thousands or decimals."
    assert [read_number("1.250", mark) for mark in ".,"] == [Decimal("1.25"), 1250]
    assert read_number("1.25", None) == Decimal("1.25")


def test_a_files_own_decimal_mark_comes_before_the_languages():
    assert CENTS.read("1.250", ",") == 125000


def test_the_houses_own_currency_sign_may_be_typed():
    assert Currency("kr").read("25 kr") == 2500


def test_a_stake_is_at_least_one_minor_unit():
    assert CENTS.read_stake("0.01") == 1
    for text in ("0", "-5"):
        with pytest.raises(Unreadable, match="more than nothing"):
            CENTS.read_stake(text)


@pytest.mark.parametrize(
    ("amount", "plain", "shown", "brief", "signed"),
    [
        (125050, "1250.50", "1,250.50", "1,250.50", "+1,250.50"),
        (-125000, "-1250.00", "−1,250.00", "−1,250", "−1,250.00"),
        (1, "0.01", "0.01", "0.01", "+0.01"),
        (0, "0.00", "0.00", "0", "0.00"),
    ],
)
def test_an_amount_is_written_for_files_and_for_people(amount, plain, shown, brief, signed):
    written = [write(amount) for write in (CENTS.plain, CENTS.show, CENTS.brief, CENTS.signed)]
    assert written == [plain, shown, brief, signed]


def test_people_read_and_type_their_own_marks_but_files_do_not_change():
    use_language(Language(decimal_mark=",", group_mark="."))
    assert (CENTS.show(125050), CENTS.plain(125050), CENTS.read("1.250")) == ("1.250,50", "1250.50", 125000)


@pytest.mark.parametrize(
    ("fraction", "decimal"), [("8", "8"), ("5/2", "2.5"), ("1/256", "0.00390625"), ("1/512", "None"), ("1/3", "None")]
)
def test_a_fraction_is_a_short_decimal_up_to_eight_places(fraction, decimal):
    assert str(exact_decimal(Fraction(fraction))) == decimal
