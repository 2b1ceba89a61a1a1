"""One reader for each kind of entry in a pattern file."""

import re

from escape_author.engine.format.nodes import Node, Scalar
from escape_author.engine.spans import Text
from escape_author.games.generator.catalogue import (
    ENTRANCES,
    TOOL_SLOTS,
    Craft,
    Need,
    Pattern,
    Place,
    Riddle,
    Scenery,
    Setting,
    Size,
    Thing,
)
from escape_author.games.generator.fields import EntryError, Fields, Mentions, one_of, typeable

_PORTABLE = ("small", "medium", "large")
_HIDING_KEYS = "fits item stands position holds inside traits before solved after"
_WORKS = ("join", "reverse", "add", "subtract", "initials")
_RANGE = re.compile(r"([0-9]{1,9})\.\.([0-9]{1,9})")
_DIGITS = re.compile("[0-9]{1,9}")
_WORD = re.compile("[A-Za-z]+")
_MOST_CLUES = 3


class EntryReader:
    """Each public method reads an entry of the section that it is named after."""

    def __init__(self, custom: bool) -> None:
        self.custom = custom
        self.mentions = Mentions()

    def objects(self, name: Text, node: Node) -> Thing:
        fields = Fields(node, f"the object '{name}'", "desc called size traits", name.span)
        return _thing(name, fields, (*_PORTABLE, "bulky"), ())

    def crafts(self, name: Text, node: Node) -> Craft:
        fields = Fields(node, f"the craft '{name}'", "before need after", name.span)
        self.mentions.objects.append(name)
        need = self._need(fields.get("need"))
        return Craft(fields.text("before"), need, fields.text("after", ["tool"]))

    def patterns(self, name: Text, node: Node) -> Pattern:
        keys = f"guards needs code nudge {_HIDING_KEYS}"
        fields = Fields(node, f"the pattern '{name}'", keys, name.span)
        kinds = ("container", *ENTRANCES, "exit")
        guards = tuple(one_of(each, kinds, "a thing to guard") for each in fields.texts("guards"))
        if "container" in guards and len(guards) > 1:
            raise EntryError("a container cannot be a passage too", fields.get("guards").span)
        if ("needs" in fields) == ("code" in fields):
            raise EntryError(f"the pattern '{name}' must have either `needs` or `code`", name.span)
        needs = tuple(map(self._need, fields.items("needs"))) if "needs" in fields else ()
        if len(needs) > len(TOOL_SLOTS):
            message = f"a pattern can have at most {len(TOOL_SLOTS)} needs"
            raise EntryError(message, fields.get("needs").span)
        return self._obstacle(name, fields, guards, needs, fields.text("nudge"))

    def hiding_places(self, name: Text, node: Node) -> Pattern:
        fields = Fields(node, f"the hiding place '{name}'", _HIDING_KEYS, name.span)
        return self._obstacle(name, fields, ("container",), (), "")

    def riddles(self, name: Text, node: Node) -> Riddle:
        keys = "values answer work prompt hint clues"
        fields = Fields(node, f"the riddle '{name}'", keys, name.span)
        table = Fields(fields.get("values"), "`values`", None)
        values = {str(key): _choices(table, key) for key, _ in fields.named("values")}
        clues = tuple(
            _thing(
                clue,
                Fields(body, f"the clue '{clue}'", "desc called size", clue.span),
                (*_PORTABLE, "fixed"),
                tuple(values),
            )
            for clue, body in fields.named("clues")
        )
        if len(clues) > _MOST_CLUES:
            raise EntryError(f"a riddle can have at most {_MOST_CLUES} clues", name.span)
        answer = fields.texts("answer")
        for part in answer:
            one_of(part, values, "one of this riddle's values")
            if not any(f"{{{part}}}" in clue.desc for clue in clues):
                raise EntryError(f"no clue shows {{{part}}}, so no player could find it", part.span)
        work = fields.choice("work", _WORKS, "join")
        kind = _kind_of_code([values[part] for part in answer], work, fields)
        prompt, hint = fields.text("prompt"), fields.text("hint")
        return Riddle(name, values, answer, work, kind, prompt, hint, clues, self.custom)

    def settings(self, name: Text, node: Node) -> Setting:
        fields = Fields(node, f"the setting '{name}'", "exit openings ending places", name.span)
        listed = list(fields.named("places"))
        names = [place for place, _ in listed]
        places = tuple(_place(place, body, names) for place, body in listed)
        way_out = typeable(fields.text("exit"))
        taken: set[str] = set()
        for each in (way_out, *names, *(s.name for place in places for s in place.scenery)):
            if each.casefold() in taken:
                span = each.span if isinstance(each, Text) else name.span
                raise EntryError(f"two things in this setting are called '{each}'", span)
            taken.add(each.casefold())
        openings, ending = fields.texts("openings"), fields.text("ending")
        return Setting(name, way_out, openings, ending, places, self.custom)

    def _need(self, node: Node) -> Need:
        fields = Fields(node, "this need", "to with rivals")
        objects, rivals = fields.texts("with"), fields.texts("rivals", optional=True)
        self.mentions.objects += objects
        self.mentions.traits += rivals
        return Need(fields.text("to"), objects, rivals)

    def _obstacle(
        self,
        name: Text,
        fields: Fields,
        guards: tuple[str, ...],
        needs: tuple[Need, ...],
        nudge: str,
    ) -> Pattern:
        container = "container" in guards
        if not container:
            fields.refuse("holds inside stands", "is only for containers")
        if "exit" in guards:
            fields.refuse("item position", "cannot be set for the exit, which the setting names")
        where = () if container else ("place",)
        tools = TOOL_SLOTS[: len(needs)]
        code = fields.choice("code", ("digits", "letters"), "")
        item = typeable(fields.text("item", where, name if container else "door"))
        before = fields.text("before", ("prompt", "length") if code else ())
        solved = fields.text("solved", (*tools, "found") if container else tools)
        if code and "{prompt}" not in before:
            raise EntryError("a code lock's `before` must show its {prompt}", before.span)
        if container and "{found}" not in solved:
            raise EntryError("a container's `solved` must say what is {found}", solved.span)
        fits = fields.texts("fits", optional=True)
        self.mentions.tags += fits
        return Pattern(
            name=name,
            guards=guards,
            fits=fits,
            item=item if container or "item" in fields else "",
            stands=fields.choice("stands", ("floor", "wall", "surface"), "floor"),
            position=fields.text("position", where, ""),
            holds=Size[fields.choice("holds", _PORTABLE, "medium").upper()],
            inside=fields.text("inside", default=f"in the {item}"),
            traits=fields.texts("traits", optional=True),
            needs=needs,
            code=code,
            before=before,
            nudge=nudge,
            solved=solved,
            after=fields.text("after", tools),
            custom=self.custom,
        )


def _thing(name: Text, fields: Fields, sizes: tuple[str, ...], slots: tuple[str, ...]) -> Thing:
    article = "an" if name[0].lower() in "aeiou" else "a"
    return Thing(
        name=typeable(name),
        called=fields.text("called", default=f"{article} {name}"),
        desc=fields.text("desc", slots),
        size=Size[fields.choice("size", sizes, "medium").upper()],
        traits=fields.texts("traits", optional=True),
    )


def _choices(values: Fields, key: str) -> range | tuple[str, ...]:
    node = values.get(key)
    if not isinstance(node, Scalar):
        return values.texts(key)
    match = _RANGE.fullmatch(node.text)
    if not match or int(match[1]) > int(match[2]):
        raise EntryError("a value is a list of words, or a range such as 10..99", node.span)
    return range(int(match[1]), int(match[2]) + 1)


def _kind_of_code(parts: list[range | tuple[str, ...]], work: str, fields: Fields) -> str:
    samples = [each for part in parts for each in (("0",) if isinstance(part, range) else part)]
    if work != "initials" and all(map(_DIGITS.fullmatch, samples)):
        return "digits"
    words = [each[0] for each in samples] if work == "initials" else samples
    if work not in ("add", "subtract") and all(map(_WORD.fullmatch, words)):
        return "letters"
    message = f"`work: {work}` cannot make these values into all digits or all letters A to Z"
    raise EntryError(message, fields.get("answer").span)


def _place(name: Text, node: Node, names: list[Text]) -> Place:
    keys = "from entrance tags desc surfaces floor scenery"
    fields = Fields(node, f"the place '{name}'", keys, name.span)
    earlier = names[: names.index(name)]
    if not earlier:
        fields.refuse("from entrance", "is not for the first place, where play starts")
    parents = fields.texts("from", optional=not earlier)
    for parent in parents:
        one_of(parent, earlier, "a place listed above this one")
    scenery = []
    for thing, body in fields.named("scenery") if "scenery" in fields else ():
        about = Fields(body, f"the scenery '{thing}'", "position desc", thing.span)
        scenery.append(Scenery(typeable(thing), about.text("position"), about.text("desc")))
    tags: tuple[str, ...] = fields.texts("tags", optional=True)
    return Place(
        name=typeable(name),
        parents=parents,
        entrance=fields.choice("entrance", ENTRANCES, "door"),
        tags=tags if "outdoors" in tags else (*tags, "indoors"),
        desc=fields.text("desc"),
        surfaces=fields.texts("surfaces"),
        floor=fields.texts("floor"),
        scenery=tuple(scenery),
    )
