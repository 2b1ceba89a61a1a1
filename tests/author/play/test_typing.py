import pytest

from escape_author.author.play.commands import respond
from escape_author.author.play.session import Session
from tests.author.play.typed_lines import ROOM, cases, check


@pytest.mark.parametrize(("before", "typed", "case"), list(cases()))
def test_a_line_as_people_type_it(before, typed, case):
    session = Session(ROOM)
    for line in before:
        respond(session, line)
    steps = len(session.played)
    answer = "\n".join(map(str, respond(session, typed)))
    check(case, [action for action, _ in session.played[steps:]], answer)
