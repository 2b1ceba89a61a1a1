"""The rules for files that the engine cannot decode or parse. `parsing.py` reports them."""

from escape_author.author.lint.rule import Rule

ENCODING = Rule(
    "encoding",
    "error",
    "The file is not in UTF-8, UTF-16 or UTF-32.",
    why="""Legacy encodings such as Windows-1252 cannot be told apart, and a wrong guess would
    change names and codes. Save the file as UTF-8.""",
)
EMPTY_FILE = Rule(
    "empty-file",
    "error",
    "The file holds no room.",
    why="A room is a list of scenes. `escape-author new NAME` writes one to start from.",
)
TOO_LARGE = Rule(
    "too-large",
    "error",
    "The file passes a limit of size, nesting or alias expansion.",
    why="""A file may have 16 MiB, 40 levels of nesting and, with its aliases expanded, a million
    values and 32 million characters. A room of 3,500 scenes is well within these. Lint also stops
    after 5,000 errors in one file.""",
)
YAML_SYNTAX = Rule(
    "yaml-syntax",
    "error",
    "The file is not valid YAML.",
    why="""The usual causes are a line that is indented unlike its neighbours, a missing colon or
    dash, and text that starts with a character that means something to YAML. If a change to one
    line gives a well-formed scene, lint names that line and goes on to check the rest.""",
    wrong='desc: "Keep out" says a sign.',
    right="desc: '\"Keep out\" says a sign.'",
    fixable=True,
)
TAB_INDENTATION = Rule(
    "tab-indentation",
    "error",
    "A line is indented with a tab.",
    why="""YAML indents with spaces only. `--fix` replaces the tabs if a width of 2, 4 or 8 gives a
    well-formed room.""",
    wrong="scene_relations:\n\tGo down: cellar",
    right="scene_relations:\n  Go down: cellar",
    fixable=True,
)
UNQUOTED_COLON = Rule(
    "unquoted-colon",
    "error",
    "A text holds a colon and a space, and is not in quotes.",
    why="YAML takes what stands before the colon for a key.",
    wrong="desc: A note says: try the cellar.",
    right='desc: "A note says: try the cellar."',
    fixable=True,
)
