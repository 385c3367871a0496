"""A class of three laptops comes out the same from their files and from the hub."""

import json

from laptops import answer, pass_a_test
from tablekeeper.training.store import TrainingStore


def test_three_laptops_by_files_by_the_hub_and_by_both(admin, podium, hub, cli, tmp_path, keeper_of):
    for number in (1, 2, 3):
        path = tmp_path / "laptops" / str(number) / "training.db"
        with TrainingStore(path) as store:
            answer(store, store.enrol("Trainee 7", "seven"), number)
            pass_a_test(store, store.enrol(f"Trainee 1{number}"), keeper_of())
        assert hub(hub(admin, "add", f"Laptop {number}")[1]["url"], "send", path)[0] == 0
    assert hub(podium, "fetch", tmp_path / "copies")[0] == 0
    expected = [("Trainee 7", 6, 0), ("Trainee 11", 1, 1), ("Trainee 12", 1, 1), ("Trainee 13", 1, 1)]
    for folders in (["laptops"], ["copies"], ["laptops", "copies"]):
        status, out, _ = cli("class", *(tmp_path / folder for folder in folders), "--json")
        found = [(each["name"], each["answers"], len(each["tests"])) for each in json.loads(out)["trainees"]]
        assert (status, found) == (0, expected)
