# A dark room: things that show only by a light that is carried.
#
# A thing with `requires` is neither shown nor usable until they hold. `&light` names the
# conditions, and `*light` repeats them. A tool's state holds wherever the tool is, so `has` asks
# that it is in the bag too.

version: 2
scenes:
- name: scullery
  desc: The back door is locked, and steps lead down.
  scene_relations: {Go down the steps: cellar}
  items:
  - name: back door
    desc: Its key is usually kept in the cellar.
    neg_reward: It is locked.
    transitions: {wait_for: "apply, door key", ending: out, reward: You step into the night.}
  tools:
  - name: matches
    desc: One is left.
  - name: lantern
    states:
    - {name: unlit, desc: Its wick is cold., wait_for: matches}
    - {name: lit, desc: It burns steadily.}
- name: cellar
  desc:
  - requires: &light ["has, lantern", "tool, lantern, lit"]
    text: The lantern shows a low vault.
  - text: It is pitch dark.
  scene_relations: {Go up: scullery}
  items:
  - {name: barrels, requires: *light, desc: They were emptied long ago.}
  tools:
  - {name: door key, requires: *light, position: on a hook, desc: It is cold and damp.}
expect:
- action: click(door key)
  needs: craft(lantern, matches)
