"""What start.py asks Debian for."""

import start


def test_postgresql_is_installed_for_the_tests_alone(monkeypatch):
    monkeypatch.setattr(start, "postgresql_programs", lambda: None)
    assert "postgresql" in start.missing_packages(testing=True)
    assert "postgresql" not in start.missing_packages(testing=False)


def test_a_postgresql_that_is_there_is_not_installed_again(monkeypatch, tmp_path):
    monkeypatch.setattr(start, "postgresql_programs", lambda: tmp_path)
    assert "postgresql" not in start.missing_packages(testing=True)
