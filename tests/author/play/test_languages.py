"""The catalogues, and version 2 in the typed game. test_typing.py has the sentences."""

import re
from pathlib import Path

import pytest
import yaml

from escape_author import format_words, lint_text, load_room, parse_room
from escape_author.author.play.session import Session
from escape_author.author.play.terminal import Terminal
from escape_author.author.web import catalogue, game_data, locales
from tests.author.play.headless import run

ROOMS = Path(__file__).parents[2] / "fixtures/languages"
WINS = {
    "en": "take the candle | read the painting | say summer | take the key and light the candle "
    "with the fire | go down | unlock the door with the key",
    "fr": "prends la bougie | examine le tableau | tape ete sur le coffre | prends la cle d'argent"
    " | allume la bougie avec le feu, puis descends | j'ouvre la porte avec la clé",
    "de": "heb die Kerze auf | sieh dir das Gemälde an | gib moewe ein | Schlüssel nehmen | zünde "
    "die Kerze am Ofen an und geh runter | schließ die Tür mit dem Schluessel auf",
    "es": "coge la vela | mira el cuadro | escribe otono en la caja | toma la llave | enciende la "
    "vela con el fuego y baja | abre la puerta con la llave",
    "ja": "ろうそく | 絵を調べる | なつ | 鍵 | ろうそくを火に使う | 地下室 | 鍵で扉を開ける",
}


def english_room(more=""):
    text = (ROOMS / "en.yaml").read_text("utf-8").replace("language: en-GB\n", "")
    return text + more


def typing(session, *lines):
    """What the terminal says to the last line."""
    return ["\n".join(map(str, session.respond(line))) for line in lines][-1]


def placeholders(message):
    forms = message.values() if isinstance(message, dict) else [message]
    return set(re.findall(catalogue.PLACEHOLDER, " ".join(forms)))


@pytest.mark.parametrize("language", locales.LANGUAGES[1:])
def test_a_shipped_language_has_every_message_and_list(language):
    english = catalogue.shipped("en")
    messages = yaml.load((catalogue.FOLDER / f"{language}.yaml").read_bytes(), yaml.BaseLoader)
    assert {key: placeholders(message) for key, message in messages.items()} == {
        key: placeholders(message) for key, message in english.messages.items()
    }
    plurals = [message for message in messages.values() if isinstance(message, dict)]
    assert all(list(forms) == locales.plural_forms(language) for forms in plurals)
    for section, named in catalogue.shipped(language).lists.items():
        assert named.keys() == english.lists[section].keys()
        entries = [(key, entry) for key, listed in named.items() for entry in listed]
        assert not [each for each in entries if catalogue.fault_in_entry(section, *each)]


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_what_a_message_says_to_type_is_known(language):
    messages = catalogue.shipped(language).messages
    quoted = {line for text in messages.values() for line in re.findall("`([^`{]+)`", str(text))}
    data = game_data(load_room(ROOMS / f"{language}.yaml"), hints=False)
    commands = list(data["phrasebook"]["help"].values())[1]
    unknown = """(data, lines) => {
      const words = new Session(data).vocabulary;
      return lines.map((line) => words.normalised(line.replace(/ [0-9]$/, ""))).filter((line) =>
        !words.commands.some(({ lines }) => lines.has(line)) &&
        !words.verbs.has(line) && !words.is("links", line));
    }"""
    assert run(unknown, data, [*quoted, *commands]) == []


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_a_room_is_won_by_typed_sentences(cli, language):
    lines = WINS[language].replace(" | ", "\n")
    result = cli("play", ROOMS / f"{language}.yaml", "--no-save", stdin=lines)
    say = catalogue.shipped(language).say
    hints = say("hints", count=0)
    assert re.sub(r"[0-9]+", "", say("screen_escaped", count=7, hints=hints, progress=0)) in re.sub(
        r"[0-9]+", "", result.stdout
    )
    assert language != "ja" or not re.search("[A-Za-z]", result.stdout)


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_the_last_hints_can_be_typed_as_they_stand(language):
    session = Session(load_room(ROOMS / f"{language}.yaml"))
    for _ in range(8):
        if not session.state.won:
            [hint] = session.respond("hint(3)")
            session.respond(hint.parts[0][1])
    assert session.state.won
    assert {step.outcome for step in session.as_saved().steps} == {"success"}


def test_an_older_room_gets_its_language_by_saying_so():
    cases = ROOMS.parent / "cases/typing"
    french = (cases / "french.yaml").read_text("utf-8").replace("version: 1", "version: 2")
    session = Session(parse_room(f"language: fr\n{french}"))
    assert typing(session, "prendre la bougie").startswith("Vous mettez dans votre sac")
    assert typing(session, "aide").startswith("Actions possibles")
    typing(session, "dire ete", "prendre la cle", "descendre", "utiliser la clé sur la porte")
    assert session.state.won
    japanese = (cases / "japanese.yaml").read_text("utf-8")
    session = Session(parse_room(f"version: 2\nlanguage: ja\n{japanese}"))
    assert typing(session, "鍵").startswith("「鍵」を手に入れました。")
    assert typing(session, "鍵を扉に使う") == "開いた。\nエンディング：脱出"


def test_words_reword_messages_and_add_verbs():
    words = """words:
      gained: "You pocket the {tool}."
      score: {one: A single step., other: "{count} steps, {unknown}."}
      verbs: {take: [nab, make off with]}
      commands: {bag: pockets}
    """
    session = Session(parse_room(english_room(words)))
    assert typing(session, "make off with the bone").startswith("You pocket the bone.")
    assert typing(session, "score") == "A single step."
    assert typing(session, "take candle", "score") == "2 steps, {unknown}."
    assert "An old bone" in typing(session, "pockets")


def test_another_language_needs_only_words():
    words = """language: pl
words:
  score: {one: "{count} krok", few: "{count} kroki", many: "{count} kroków", other: "{count} kroku"}
  verbs: {take: weź, use: użyj}
  commands: {score: wynik}
  grammar: {where: na, endings: [ę>, a>]}
"""
    room = english_room(words).replace("candle", "świeca").replace("stove", "piec")
    session = Session(parse_room(room))
    lines = ["wez swiecę", "użyj świecę na piec", "bone", "safe", "safe"]
    scores = [typing(session, line, "wynik") for line in lines]
    assert scores == ["1 krok", "2 kroki", "3 kroki", "4 kroki", "5 kroków"]
    assert session.actions[:2] == ["click(świeca)", "apply(świeca, piec)"]


@pytest.mark.parametrize(
    ("tag", "direction", "nothing"),
    [
        ("FR-ca", "ltr", "Il ne se passe rien."),
        ("ar-EG", "rtl", "Nothing happens."),
        ("az-Arab", "rtl", "Nothing happens."),
        ("qaa", "ltr", "Nothing happens."),
        ("../en", "ltr", "Nothing happens."),
    ],
)
def test_a_tag_falls_back(tag, direction, nothing):
    found = catalogue.catalogue_of(parse_room(english_room(f"language: {tag}")))
    assert (found.direction, found.say("nothing")) == (direction, nothing)


def test_the_template_is_complete_and_lint_names_what_is_left(cli):
    template = cli("words", "ar").stdout
    assert template.lstrip() == format_words("ar") and "\n    two: " in template
    assert "direction: rtl" in template
    [left] = lint_text(english_room(template), prove=False)
    assert left.rule == "missing-words" and "`gained`" in left.message
    words = yaml.load(template, yaml.BaseLoader)["words"]
    for key in catalogue.shipped("en").messages:
        words[key] = "نص"
    del words["page_bag"]
    words["steps"] = {"one": "خطوة", "other": "{count}"}
    text = english_room(yaml.dump({"language": "ar", "words": words}, allow_unicode=True))
    assert [each.message for each in lint_text(text, prove=False)] == [
        "players will see English for 1 message: `page_bag`",
        "`steps` has no plural form `zero`, `two`, `few`, `many`",
    ]


def test_hostile_words_stay_text():
    words = r"""words:
      gained: "{tool.__class__} {constructor} $& \e[2J {tool}"
      hint_here: "{0} {name!r} {"
      nothing: {__proto__: x}
      phrase_take: ""
      then: [a]
      verbs: {take: ["(", "a|b|c", "|", "(a+)+$"], __proto__: [x], use: {a: b}}
      grammar: {and: ["[", "\\"], spellings: [a>aa, a>aa], endings: [">", "e>ee", ">>"],
        elisions: ["\u0301"], openings: ["*"], clitics: ["-"], conjugations: [">"]}
      patterns: {rewrites: {"": hint}}
    """
    session = Session(parse_room(english_room(words)))
    said = typing(session, "( bone")
    assert said.startswith("{tool.__class__} {constructor} $& \x1b[2J bone")
    assert typing(session, "open the safe [ push the stove").endswith("Nothing happens.")
    assert typing(session, "hint").endswith("{0} {name!r} {")
    assert typing(session, "hint 3", "undo")


def test_the_terminal_shows_emphasis_and_no_control_character(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    session = Session(parse_room(english_room('words: {screen_bag_row: "\\e[2J"}')))
    Terminal(session).show(session.opening())
    shown = capsys.readouterr().out
    assert "It is \x1b[3mvery\x1b[0m cold." in shown and "\x1b[2J" not in shown
    assert shown.index("The lighthouse") < shown.index("The tide is coming in.")


def test_a_closer_look_is_a_step_that_timers_do_not_count():
    session = Session(load_room(ROOMS / "en.yaml"))
    typing(session, "take candle", "use candle on fire", "x painting", "x painting", "x safe")
    assert session.actions[2:] == ["examine(painting)"] * 2
    assert "It has 4 steps left" in typing(session, "x candle")
    resumed = Session(session.room)
    assert resumed.restore(session.as_saved()).broken == []
    assert resumed.actions == session.actions
    assert typing(resumed, "undo").startswith("Took back “Use candle on stove”")


def test_a_timer_is_told_after_the_move_that_it_follows():
    session = Session(load_room(ROOMS / "en.yaml"))
    said = typing(session, "take candle", "use candle on fire", "take bone", "n", "back", "n")
    assert said.startswith("yard") and said.endswith("The candle goes out.")
    assert typing(session, "go to the cellar").endswith("It is too dark.")
    assert "Go down to the cellar → not tried yet" in typing(session, "map")


def test_a_forced_move_shows_the_scene_and_ends_the_line():
    room = english_room().replace('"change_state, tool, candle, cold"', '"move_player, cellar"')
    session = Session(parse_room(room))
    typing(session, "take candle", "use candle on fire", "take bone", "n", "back")
    said = typing(session, "go north and push the dog")
    assert said.startswith("The candle goes out.\n\ncellar\n") and "dog" not in said


def test_a_loss_can_be_undone_even_after_resuming(cli, tmp_path):
    def play(lines, *options):
        save = tmp_path / "save.json"
        return cli("play", ROOMS / "en.yaml", "--save", save, *options, stdin=lines).stdout

    lost = play("candle\nuse candle on fire\nd\nuse candle on keg\nup\nhint")
    assert "That was unwise.\nYou have lost. Ending: boom.\n`undo` takes back" in lost
    assert "> up\nThe game is over: you have lost." in lost
    assert "`undo 1` goes back to before that happened" in lost
    resumed = play("undo", "--resume")
    assert resumed.startswith("The game is over: you have lost.") and "It is damp." in resumed
