# What a player may type in English. See docs/publishing.md.

# A verb of two words may stand around its object. `auf|machen` is a separable verb.
verbs:
  take: take, get, grab, pick up, pick, collect, fetch, remove, pocket, catch, steal  # a tool
  examine: >-  # read a description
    examine, x, look at, look, l, read, inspect, study, check, describe, watch, view, admire,
    observe, peer, stare, zoom, smell, sniff, count, what is, what are, who is
  search: >-  # try an item, or else examine it
    search, look in, look inside, look into, look under, look beneath, look behind, check under, check
    behind, check inside, peer into, peek in, peek inside, peek under, peek behind
  try: >-  # an item
    click, click on, open, close, shut, unlock, press, push, pull, pull off, pull on, turn, turn on,
    turn off, switch, switch on, switch off, flip, toggle, search, talk to, talk with, speak to,
    ask, touch, tap, try, lift, raise, lower, ring, knock on, knock, shake, slide, spin, twist,
    wind, play, light, uncover, operate, start, stop, listen to, sit on, feel, rub, poke, kick, hit,
    strike, break, tug, tip, empty, unhook, untie, unscrew, unwrap, unfold, unroll, unplug, wake,
    stroke, blow, reach, rummage, explore, investigate, unload, unpack, unzip, unbolt, undo,
    release, squeeze, honk, sound, yank, heave, shove, drag, crank, rotate, flick, activate, work,
    adjust, bang, smash, force, tear, rip, peel, pluck, pat, pet, greet, call, listen, sit, lie,
    stand on, catch, look through, speak with, chat to, chat with, loosen, tighten, wiggle, jiggle
  operate: use, try  # an item, or a code: `try 42`
  tend: >-  # the game asks with what
    feed, fill, clean, wipe, wash, dry, polish, dust, cut, saw, drill, dig, mend, fix, repair, oil,
    grease, water, burn, heat, warm, melt, thaw, cool, cover, block, patch, seal, pry, prise,
    charge, sharpen, distract, bribe
  use: >-  # a tool on a thing
    use, apply, put, leave, place, insert, fit, pour, throw, try, hang, fill, dip, hold, set, drop
  give: give, offer, show, hand, feed  # a tool to someone
  join: combine, craft, join, attach, tie, fix, mix, connect, add  # two tools
  drop: drop, put down  # which is refused
  say: >-  # a code
    input, type, enter, say, dial, answer, whisper, shout, key in, punch in, type in, write
  set: set, turn  # a lock `to` a code
  ask: ask, tell, talk to, talk with, speak to, speak with  # someone `about` a topic
  tell: tell  # someone a code
  go: >-  # by an exit, or to a scene
    go, go to, go into, go in, go back to, walk, walk to, return to, back to, visit, head, approach,
    proceed
  climb: >-  # by an exit, or else try the item
    move, move to, climb, go through, get in, get into, get on, get out, board, follow, cross,
    descend, ascend, run, crawl, step, jump, swim, float, ride, enter
  travel: take  # `take the stairs`
  leave: >-  # the scene named
    leave, exit, get out of, go out of, walk out of, step out of, climb out of

# Whole lines.
commands:
  look: >-
    look, l, look around, look round, look about, examine room, search the room, exits, where am i,
    where can i go, what can i see, what is here, look at everything
  bag: >-
    bag, i, inv, inventory, look in bag, look in my bag, open bag, examine bag, check bag, check my
    bag, what am i carrying, what am i holding, what do i have, what have i got, what is in my bag,
    what's in my bag
  map: map, m
  history: history
  hint: hint, hints, give me a hint, i am stuck, i'm stuck, what now
  undo: undo, take that back, oops
  help: help, ?, h, what can i do, what do i do, how do i play, instructions, commands
  exit: exit, quit, q
  again: again, g, repeat, do it again, try again
  save: save, save game, save the game, save my game
  score: score, progress, status
  restart: restart, restart game, start again, start over, new game, reset
  restart_now: restart now
  idle: >-
    wait, z, sleep, rest, think, listen, smell, sing, dance, jump, scream, pray, hello, hi, sit, sit
    down, lie down, stand up, wake up, xyzzy
  back: >-
    back, b, go back, return, leave, out, go out, step back, leave the room, go back out, back out,
    head back, walk back, turn back, come back, get out, exit, leave room, exit room, exit the room,
    get out of here
  agree: y, yes
  decline: n, no

grammar:
  definite: the
  indefinite: a, an
  determiners: my, some, this, your, his, its, their
  adjectives: ""  # with `head first`, those that stand before a noun
  it: it
  them: them, both
  persons: him, her
  one: one  # `the blue one`
  self: me, myself, self, hand, hands, finger, fingers, face, feet, head
  every: all, everything, both, each, every
  except: but, except for, except
  ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth  # in order
  and: and
  then: then
  of: of
  prepositions: >-  # within a name, or before it
    of, with, on, in, at, to, into, from, for, under, behind, that
  where: >-  # between a tool and its target
    on, to, into, in, onto, at, inside, over, under, through, against, around, round, between,
    across, along, down, up, behind, beside, near, by, towards, beneath, below, above, upon, from,
    off, out
  with: with, using, w/  # between a target and its tool
  into: on, into, in, to, at, onto, for  # between a code and its lock
  to: to  # `set the dial to 4`
  about: about, for
  through: through  # `look at it through the lens`
  is: is  # `the seat is J9`
  adverbs: >-  # may trail after a name
    for, next, via, outside, back, away, apart, together, open, shut, closed, loose, again, please,
    one, here, there, hard, firmly, carefully, gently, slowly, quickly, closely, closer, aside,
    half, pieces
  openings: >-  # a line may start with these, to no effect
    i want to, i try to, i will, try to, can i, can you, let's, let me, i, please, now, then, just,
    carefully, gently, slowly, quickly
  fillers: please  # or have these anywhere
  undoable: >-  # may follow `undo`
    it, that, this, the, my, a, last, previous, one, again, move, moves, step, steps, action,
    actions, turn, turns, command
  north: north, n
  south: south, s
  east: east, e
  west: west, w
  up: up, u, upstairs, ascend
  down: down, d, downstairs, descend
  in: in, inside, indoors, into, enter
  out: out, outside, outdoors
  climbing: climb  # in an exit's label, up unless it says down
  motions: go, climb, walk, move, head, return, step  # in an exit's label, these tell nothing
  passages: stairs, staircase, steps, ladder, door, doorway
  endings: >-  # FROM>TO: what makes two forms of a noun the same
    s>, ss>ss, sses>ss, ches>ch, shes>sh, xes>x, ies>y, ie>y
  spellings: ""  # FROM>TO anywhere in a word, such as ue>u
  conjugations: ""  # FROM>TO at the end of a verb gives another form of it, such as er>ez
  elisions: ""  # words written against the next, such as l'
  clitics: ""  # pronouns written against a verb, such as lo or -le
  traits: ""  # any of: head first, verb last, compounds, unspaced, capital nouns

# Regular expressions, which a room's `words` cannot set.
patterns:
  # Replacements, in order. A line is read with and without them.
  rewrites:
    '^(?:have|take|get)\s+(?:a|another)\s+(?:\w+\s+){0,2}?(?:look|peek|glance)\b': look
    '^put (.+) in(?:to)? my bag\W*$': take $1
    '^the (?:code|password|number|word|combination|answer) is ': "say "
    '^(?:enter|(?:enter|type|say|try) the) (?:code|password|number|word|combination|answer) ': "say "
  # A line that asks for one side of a toggle, and what describes a thing on that side.
  toggles:
    '^(?:turn|switch)\s(?:on\b|.*\son\W*$)|^light\s': on|lit
    '^(?:turn|switch)\s(?:off\b|.*\soff\W*$)': off|unlit
    '^open\s': open
    '^(?:close|shut)\s': closed|shut
  described: '(?:^|\b(?:is|are|stands?|now|still|switched|turned) )(?:{side})(?:[.,;!]|$| and)'
