"""Whose save a page takes up, without a browser."""

from escape_author.author.web import game_data
from tests.author.play.headless import run
from tests.engine.random_rooms import as_room
from tests.reference.rooms import scene, tool

# Each visit opens a page, unless it is to a tab that is open already and has missed what happened.
VISIT = """(visits) => {
  globalThis.localStorage = Object.create({
    getItem(key) { return this[key] ?? null; },
    setItem(key, text) { this[key] = text; },
    removeItem(key) { delete this[key]; },
  });
  const tabs = {};
  return visits.map(([data, address, action, tab]) => {
    const [store, session] = tabs[tab] ?? [new GameStore(data, address), new Session(data)];
    const stored = tabs[tab] ? null : store.read();
    if (stored) restoreSave(session, stored);
    if (tab) tabs[tab] = [store, session];
    session.act(`click(${action})`);
    store.write(saveOf(session), {});
    return [session.game.bag.map(({ name }) => name).join(" "), store.earlier.length];
  });
}"""


def game(tools, **fields):
    return game_data(as_room([scene("hall", *map(tool, tools))]), hints=False) | fields


def test_an_id_decides_whatever_the_name_address_and_text():
    visits = [
        (game("abc", id="1"), "/x", "a"),
        (game("abc", id="2"), "/x", "b"),
        (game("abc"), "/x", "c"),
        (game("awxyz", id="1", name="other", title="Other"), "/y", "z"),
    ]
    assert [bag for bag, _ in run(VISIT, visits)] == ["a", "b", "c", "a z"]


def test_a_game_keeps_its_players_when_it_gains_an_id_or_goes_back_a_version():
    visits = [
        (game("abcd"), "/x", "a"),
        (game("abcde"), "/x", "b"),
        (game("abcd"), "/x", "c"),
        (game("abcd", id="1"), "/x", "d"),
    ]
    assert run(VISIT, visits)[-1] == ["a b c d", 0]


def test_a_game_that_loses_steps_to_a_new_version_is_kept_as_it_was():
    visits = [(game("abcdef"), "/x", "a"), (game("abcdef"), "/x", "b"), (game("bcdef"), "/x", "c")]
    assert run(VISIT, visits)[-1] == ["b c", 1]


def test_another_game_at_the_same_address_leaves_the_save_alone():
    visits = [(game("abcd"), "/x", "a"), (game("wxyz"), "/x", "w"), (game("abcd"), "/x", "b")]
    assert [bag for bag, _ in run(VISIT, visits)] == ["a", "w", "a b"]


def test_a_tab_that_missed_some_steps_does_not_destroy_them():
    data = game("abcd")
    visits = [(data, "/", "a", "asleep"), (data, "/", "b"), (data, "/", "c", "asleep")]
    assert run(VISIT, visits)[-1] == ["a c", 1]
