# The player's words in English. Any of them can go under a room's `words`: see docs/publishing.md.
# `{name}` is filled in, `{count}` picks a plural form, and backquotes mark what to type.

# Lists and counts.
quoted: "'{name}'"
comma: ", "
or: "{first} or {second}"
then: "{first}, then {second}"
sentence: "{text}."
described: "{name}: {desc}"
steps: {one: "{count} step", other: "{count} steps"}
hints: {one: "{count} hint", other: "{count} hints"}

# What came of an action.
gained: "You put '{tool}' in your bag."
spent: "No longer in your bag: {names}."
applied_partly: "You use '{tool}' on '{item}'. That helps, but it is not yet enough."
crafted: "You combine '{part}' with '{base}'. Now: {desc}"
crafted_partly: "You combine '{part}' with '{base}'. It still needs something more."
pressed: "You try '{item}'. It responds, but nothing else happens yet."
pressed_with_remark: "{remark} Nothing else happens yet."
did_something: That did something.
nothing: Nothing happens.
no_craft: Those two cannot be joined, but you can still use each on something.
no_passage: You cannot go that way now.
case_counts: Capital and small letters count as different.
gaps_count: Spaces and dashes count as part of a code.
plain: There is nothing special about it.
ending: "Ending: {name}."
loss: "You have lost. Ending: {name}."
over: "The game is over: you have escaped."
lost: "The game is over: you have lost. You can `undo`, or `restart now`."
rest_optional: The rest was not needed for this way out.

# Why a line was refused.
not_understood: That is not an action, a command or the name of a thing here. Try `help`.
no_action: >-
  That is not an action. The actions are move(EXIT), click(THING), apply(TOOL, ITEM),
  input(TEXT, ITEM) and craft(TOOL, TOOL).
unknown_verb: "'{verb}' is not a verb that this game knows. You can `use` or `examine` '{name}'."
no_number: Nothing here has the number {name}. `look` shows what is here.
unseen: You see nothing called '{name}' here.
unseen_but_near: You see nothing called '{name}' here. Did you mean '{near}'?
no_thing: Nothing called '{name}' is within your reach.
not_in_bag: Your bag holds nothing called '{name}'.
part_of: You see '{part}', but only as part of '{name}'.
background: "'{name}' is only part of the background."
only_seen: You can see '{name}', but there is nothing to do with it now.
is_tool: "'{name}' is a tool. Click it to pick it up."
is_item: "'{name}' is not something that you can carry."
is_in_bag: "'{name}' is in your bag. Use it on an item, or combine it with another tool."
is_exit: "'{name}' is a way out of here. You can move there."
is_no_exit: "'{name}' is not a way out of here."
is_way: "To see more of that, go there: '{name}'."
gone: You no longer have '{name}'.
self: "Leave yourself out of it: `use` a thing, or `use` a tool `on` a thing."
have: You already have '{name}'.
keep: You had better hold on to '{name}'.
take_first: You need to pick up '{name}' first.
already_so: "'{name}' is that way already. `try` it to change that."
no_lock: Nothing here is waiting for a word or a code.
no_tools: There is nothing here to pick up.
no_bags: Name the things that you want to use.
no_exit: There is no way out of here called '{name}'.
ways: From here you can take {names}.
no_way_back: There is no way back from here.
no_walk: You know no way to '{name}' from here.
not_there: You are not in '{name}'.
here: You are there already.
idle: Nothing comes of that. Try one of the things here, or ask for a `hint`.

# Questions.
what: "{verb} what?"
which: "Which do you mean: {names}?"
on_what: What do you want to use '{name}' on?
with_what: What do you want to use on '{name}'?
code_for: Enter a code on {name}

# Replies to commands.
undone: Took back “{action}”.
undone_several: {one: "Took back {count} action.", other: "Took back {count} actions."}
no_undo: There is nothing to undo.
no_steps: You have not taken a step yet.
saved: "There is no need: the game is saved as you play."
not_saved: This game is not being saved.
restart: That would lose your progress. If you are sure, type `restart now`.
score:
  one: You have found {progress}% in {count} step.
  other: You have found {progress}% in {count} steps.
empty_bag: Your bag is empty.
map_here: you are here
map_untried: not tried yet

# Actions, as the log and the last hint show them. Each must be a line that can be typed.
phrase_move: "{first}"
phrase_walk: Go to {first}
phrase_click: Try {first}
phrase_take: Take {first}
phrase_examine: Examine {first}
phrase_apply: Use {first} on {second}
phrase_input: Enter “{first}” on {second}
phrase_craft: Combine {first} with {second}

# Hints: where to go.
hint_bag: Look in your bag.
hint_here: There is something to do right here.
hint_go_next_door: Go to '{scene}'. The way there is '{exit}'.
hint_go_far: Go to '{scene}'. The way there starts with '{exit}'.
look_again: Have another look in '{scene}'. `go to {scene}` takes you there.
explore: There is somewhere that you have not been yet. Set off with '{exit}'.

# Hints: what to look at. {thing}, and each of {clues}, is one of the five forms that follow them.
hint_craft: "'{name}' goes together with something else in your bag."
hint_apply: Look at {thing}. Something in your bag will work on it.
hint_click: Take a closer look at {thing}.
hint_examine: Take a closer look at {thing}. It holds a clue.
hint_try: Try {thing}.
hint_take: Take {thing} with you.
hint_code: Look at {thing}. It takes a code.
hint_sequence: Look at {thing}. It waits for some things to be clicked in the right order.
hint_mechanism: Look at {thing}. It works together with {others}.
hint_read: You have not seen {thing} yet. It holds a clue.
hint_wait: Nothing needs doing there yet, but walking lets time pass.
hint_clue: " Your clue: {clues}."
hint_clues: " Your clues: {clues}."
hint_between_clues: "; "
hint_clue_gone: " A clue to it can no longer be reached, so only the exact hint can help."
hint_thing: "'{name}'"
hint_thing_elsewhere: "'{name}' in '{scene}'"
hint_thing_in_bag: "'{name}' in your bag"
hint_thing_itself: "'{name}' itself"
hint_scene: the scene '{name}'

# Hints: when there is no step to give.
hint_won: You have escaped already.
hint_lost: The game can no longer be won from here.
undo_to_recover: "`undo {count}` goes back to before that happened."
never_winnable: It never could be won.
no_hint: No way on from here could be worked out.
undo_to_known: "`undo {count}` goes back to where one is known."
hint_failed: "No hint is to be had: {cause}"
strengths: A hint's strength is 1 (where), 2 (what) or 3 (the exact action).

# Help: a line that can be typed, and what it does.
help_actions: Actions
help_go: go ladder
help_go_does: "take an exit; `back` returns"
help_examine: examine lamp
help_examine_does: "take a closer look at a thing"
help_try: open box
help_try_does: "try a thing; `press`, `pull`, `search` and the like do the same"
help_take: take key
help_take_does: pick up a tool
help_use: use key on door
help_use_does: "use a tool from your bag on a thing, or on another tool"
help_say: enter 42 on safe
help_say_does: "enter a code, or `say` it"
help_commands: Commands
help_look: look
help_look_does: show the scene again
help_bag: bag
help_bag_does: describe what you carry
help_map: map
help_map_does: show where you have been
help_history: history
help_history_does: list your steps
help_hint: hint
help_hint_does: "a nudge; ask again for more, or `hint 3` for the exact action"
help_undo: undo
help_undo_does: "take back a step; `undo 5` takes back five"
help_again: again
help_again_does: repeat your last line
help_restart: restart
help_restart_does: start from the beginning
help_help: help
help_help_does: show this
help_exit: exit
help_exit_does: stop playing

# The terminal.
screen_welcome: Type `help` to see what you can do, or `hint` if you are stuck.
screen_hint: "Hint {strength}/{strongest}: "
screen_bag: Your bag
screen_in_bag: in your bag
screen_menu_row: "Here: "
screen_bag_row: "Bag:  "
screen_empty_row: nothing
screen_completion: Tab completes
screen_escaped:
  one: You escaped in {count} step, with {hints} and {progress}% progress.
  other: You escaped in {count} steps, with {hints} and {progress}% progress.
screen_lost: "`undo` takes back your last step, and `restart now` begins again."
screen_exact_forms: >-
  A name or number alone tries that thing or takes that exit. The exact forms are move(EXIT),
  click(THING), apply(TOOL, ITEM), input(TEXT, ITEM) and craft(TOOL, TOOL).

# The terminal's saved games.
resume_question:
  one: Go on with your saved game of {count} step? [Y/n]
  other: Go on with your saved game of {count} steps? [Y/n]
resume_skipped: Starting a new game. Pass --resume to go on with {path}.
resume_unreadable: "Starting a new game, since the saved one cannot be read: {cause}"
resume_changed: The room has changed since this game was saved.
resume_broken: Step {number}, {action}, no longer goes as it did.
resume_done: Resuming {path} at step {number} of {total}.
save_done: "Saved to {path}. To go on: {command}"
save_kept: The game saved earlier is kept as {path}.
save_failed: "warning: the game is not being saved: {cause}"

# The page's log.
welcome: Choose a thing to try it, or type what you do.
no_leaving: To stop playing, close this page. `back` leaves a scene.
now_in_sight: "Now in sight: {names}."
now_open: "Now open: {names}."
aside_things: "Here: {names}."
aside_exits: "Exits: {names}."
log_hint: Hint
log_hint_strength: Hint {strength} of {strongest}
offer_undo: Go back to there
offer_more: Tell me more
offer_actions: Do it for me
replayed: Steps replayed
step_broken: Step {number}, “{action}”, does not work in this version of the room.
just_before: You are just before it.
rest_kept: The steps that still work are kept.

# The page's saved games.
no_storage: >-
  This browser will not keep your game. To go on another day, download your playtest from the menu.
not_a_save: That file is not a saved game that this page can read.
other_room: That saved game does not fit this room, so yours is as it was.
replace_question: Open the saved game of {theirs} in place of yours, of {yours}?
replace_detail: Yours will be in the menu, under Earlier games.
replace_yes: Open it
keep_playing: Keep playing
new_player: New player
earlier_games: Earlier games
earlier_won: Escaped in {steps}
earlier_unfinished: Stopped after {steps}
copy_title: Copy my playtest
copy_detail: As text, for where a download does not work
copy_lead: >-
  If no file arrives, copy this and send it to the author. Saved in a .json file, it is a saved
  game too.
copy_button: Copy
copy_done: Copied

# The page's screens and controls.
needs_script: This game needs JavaScript, and a browser from 2024 or later.
page_by: by {author}
page_begin: Begin
page_minutes: {one: "You have {count} minute.", other: "You have {count} minutes."}
page_difficulty: Difficulty
page_easy: easy
page_normal: normal
page_hard: hard
page_hint: Hint
page_undo: Undo
page_map: Map
page_menu: Menu
page_progress: Progress
page_figures: {one: "{progress}% · {count} step", other: "{progress}% · {count} steps"}
page_time_left: "Time left: {time}"
page_overtime: "Overtime: {time}"
page_time_up: Time is up. You can still play on, in overtime.
page_exits: Ways on
page_unexplored: new
page_here: Here
page_take: Take
page_use: Use {name}
page_code: Code
page_examine: Examine
page_picture: A picture of {name}
page_enlarge: "Enlarge the picture: {name}"
page_magnify: Magnify
page_close: Close
page_show_spots: Show what can be tapped
page_bag: Bag
page_bag_empty: Nothing yet
page_choose_target: Now choose what to use it on.
page_put_away: Put {name} away
page_log: Log
page_more_log: Show more of the log
page_command: Type a command
page_prompt: Or type what you do…
page_prompt_code: Type the code…
page_prompt_over: The game is over. Undo goes back.
page_send: Send
page_stop_code: Stop entering a code
page_back: Back to the game
page_map_lead: Where you have been. Choose a place to walk there.
page_map_to: to {scene}
page_map_refused: was barred
page_help: How to play
page_help_detail: By tapping, or by typing
page_help_tapping: >-
  Find your way out. Choose a thing to try it, or to take it. Choose something in your bag, and then
  what to use it on. Read everything: the codes are hidden in the words.
page_help_spots: You can tap things in the picture too. All that it holds is also listed under it.
page_help_typing: You can type instead, whenever you like.
page_about: About this game
page_about_detail: The title screen
page_download: Download my playtest
page_download_detail: All that you did, to send to the author. It is a saved game too
page_open: Open a saved game
page_open_detail: From another browser, or from the terminal
page_restart: Start again
page_restart_detail: From the beginning, with an empty bag
page_restart_question: Lose your progress?
page_no_storage: This browser will not keep your game once the page is closed.
page_won: You escaped
page_lost: Game over
page_endings: {one: "The only ending", other: "One of {count} endings"}
page_figure_steps: {one: Step, other: Steps}
page_figure_hints: {one: Hint, other: Hints}
page_figure_found: Found
page_figure_time: Time
page_figure_left: Time left
page_figure_overtime: Overtime
page_percent: "{progress}%"
page_again: Play again
page_take_back: Undo my last step

# Stepping through a list of actions, in the studio.
page_step: Step {at} of {total}
page_step_next: "Next: {action}"
page_step_last: That was the last
page_step_backward: Step back
page_step_forward: Step forward
