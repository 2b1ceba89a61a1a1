"""Every sentence of a hint, as `str.format` templates. Players have a catalogue instead."""

WORDS = {
    "won": "You have escaped already.",
    "lost": "The game can no longer be won from here.",
    "then": ", then ",
    # Where to go.
    "bag": "Look in your bag.",
    "here": "There is something to do right here.",
    "go_next_door": "Go to '{scene}'. The way there is '{exit}'.",
    "go_far": "Go to '{scene}'. The way there starts with '{exit}'.",
    # What to look at. {thing} is one of the five forms further down.
    "craft": "'{name}' goes together with something else in your bag.",
    "apply": "Look at {thing}. Something in your bag will work on it.",
    "click": "Take a closer look at {thing}.",
    # In version 2 a closer look is `examine`, so a click needs other words.
    "examine": "Take a closer look at {thing}. It holds a clue.",
    "try": "Try {thing}.",
    "take": "Take {thing} with you.",
    "code": "Look at {thing}. It takes a code.",
    "sequence": "Look at {thing}. It waits for some things to be clicked in the right order.",
    "mechanism": "Look at {thing}. It works together with {others}.",
    "read": "You have not seen {thing} yet. It holds a clue.",
    "wait": "Nothing needs doing there yet, but walking lets time pass.",
    "clue": " Your clue: {clues}.",
    "clues": " Your clues: {clues}.",
    "between_clues": "; ",
    "clue_gone": " A clue to it can no longer be reached, so only the exact hint can help.",
    "thing": "'{name}'",
    "thing_elsewhere": "'{name}' in '{scene}'",
    "thing_in_bag": "'{name}' in your bag",
    "thing_itself": "'{name}' itself",
    "scene": "the scene '{name}'",
}


def in_english(key: str, /, **names: str) -> str:
    return WORDS[key].format(**names)
