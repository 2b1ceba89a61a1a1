"""What is said where a timer is the cause."""

from escape_author import parse_room, prove

FLOOD = """\
version: 2
counters: {water: {max: 1}}
timers: {name: leak, steps: 2, trigger: "set, water, 1", reward: Water pours in.}
scenes:
  name: hold
  desc: Damp.
  items:
  - {name: bell, desc: Brass., transitions: {wait_for: click, reward: It rings.}}
  - name: hatch
    desc: Low.
    transitions: {wait_for: click, requires: "count, water = 0", ending: out, reward: Out.}
"""


def test_a_softlock_names_the_timer_that_fires_on_its_last_step():
    softlock = prove(parse_room(FLOOD)).softlock
    assert softlock.actions == ("click(bell)", "click(bell)")
    assert softlock.lost.summary.endswith("; the timer 'leak' (line 3) fires on that step")


def test_a_timer_that_wins_needs_actions_to_count():
    room = "version: 2\ntimers: {name: ship, steps: 3, ending: saved}\nscenes: {name: a, desc: B.}"
    assert "runs out of actions that succeed" in prove(parse_room(room)).cause.summary
