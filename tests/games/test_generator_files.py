import json
from pathlib import Path

import pytest

from escape_author.author.generation import save_generated
from escape_author.engine.errors import UsageError
from escape_author.games.generator.rooms import generate_room


def small(seed, difficulty="normal"):
    return generate_room(seed, size=3, difficulty=difficulty)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_command_writes_a_room_whose_chain_wins(cli, tmp_path):
    for name, hash_seed in (("vault.yaml", "1"), ("vault-hard.yaml", "2")):
        result = cli("generate", "--seed", 5, "--out", name, env={"PYTHONHASHSEED": hash_seed})
        assert result.returncode == 0, result.stderr
    assert (tmp_path / "vault.yaml").read_bytes() == generate_room(5).text.encode()
    assert "neg_reward" not in (tmp_path / "vault-hard.yaml").read_text()
    replayed = json.loads(cli("replay", "vault-hard.yaml", "--format", "json").stdout)
    assert (replayed["won"], replayed["progress"]) == (True, 100)


def test_exit_codes(cli, tmp_path):
    (tmp_path / "bad.yaml").write_text("version: 9\n")
    assert cli("generate", "--patterns", "bad.yaml").returncode == 1
    assert cli("generate", "--out", "a-easy.yaml", "--difficulty", "hard").returncode == 2
    assert list(contents(tmp_path)) == [tmp_path / "bad.yaml"]


def test_three_difficulties_share_a_chain(tmp_path):
    names = {"easy": "a-easy.yaml", "normal": "a.yaml", "hard": "a-hard.yaml"}
    chains = {save_generated(small(1, level), tmp_path / name) for level, name in names.items()}
    assert chains == {tmp_path / "reference" / "key_log_a.txt"}
    assert save_generated(small(1), tmp_path / "a.yaml") in chains


@pytest.mark.parametrize(
    ("name", "removed", "message"),
    [
        ("a.yaml", None, "a.yaml already exists"),
        ("a-easy.yaml", None, "a.yaml is a different room"),
        ("a-easy.yaml", "reference/key_log_a.txt", "a.yaml is a different room"),
        ("a.yaml", "a.yaml", "holds another chain"),
        ("a.txt", None, "must end in .yaml"),
    ],
)
def test_nothing_is_replaced_unasked(tmp_path, name, removed, message):
    save_generated(small(1), tmp_path / "a.yaml")
    if removed:
        (tmp_path / removed).unlink()
    before = contents(tmp_path)
    with pytest.raises(UsageError, match=message):
        save_generated(small(2), tmp_path / name)
    assert contents(tmp_path) == before


def test_force_replaces_and_names_the_variants_left_behind(cli, tmp_path):
    save_generated(small(1), tmp_path / "a.yaml")
    save_generated(small(1, "easy"), tmp_path / "a-easy.yaml")
    result = cli("generate", "--seed", 2, "--size", 3, "--out", "a.yaml", "--force")
    assert (tmp_path / "a.yaml").read_text() == small(2).text
    assert "a-easy.yaml shares that chain" in result.stderr


def test_no_room_is_left_without_its_chain(tmp_path):
    (tmp_path / "reference").write_text("in the way")
    with pytest.raises(UsageError, match="cannot write"):
        save_generated(small(1), tmp_path / "a.yaml")
    assert not (tmp_path / "a.yaml").exists()


@pytest.mark.parametrize("failing", ["a.yaml", "key_log_a.txt"])
def test_force_replaces_room_and_chain_together_or_not_at_all(tmp_path, monkeypatch, failing):
    save_generated(small(1), tmp_path / "a.yaml")
    before, replace = contents(tmp_path), Path.replace

    def refuse_one(scratch, target):
        if Path(target).name == failing:
            raise PermissionError(13, "Permission denied")
        return replace(scratch, target)

    monkeypatch.setattr(Path, "replace", refuse_one)
    with pytest.raises(UsageError, match=f"cannot write .*{failing}: permission denied"):
        save_generated(small(2), tmp_path / "a.yaml", overwrite=True)
    assert contents(tmp_path) == before
