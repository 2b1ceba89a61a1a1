"""The studio's page, driven as an author drives it."""

import re

import pytest

from escape_author.author.studio.calls import EDITOR

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)

LAPTOP = {"width": 1366, "height": 768}
needs_editor = pytest.mark.skipif(not EDITOR.is_file(), reason="the build had no npm")


class StudioPage:
    """`text` follows what the test has typed, so that the cursor can be put anywhere in it."""

    def __init__(self, page, text):
        self.page, self.text = page, text
        page.set_default_timeout(60_000)
        self.player = page.locator("#player")
        self.findings = page.locator("#finding-list")

    def another_tab(self, address=None):
        tab = self.page.context.new_page()
        tab.on("pageerror", self.page.errors.append)
        tab.errors = self.page.errors
        tab.goto(address or self.page.url)
        return StudioPage(tab, self.text).is_ready()

    def is_ready(self):
        """The page has restored its draft, if it has one."""
        expect(self.page.locator("#save-state")).not_to_be_empty()
        self.page.wait_for_selector("#see[aria-busy]", state="attached")
        return self

    def reload(self):
        self.page.reload()
        self.is_ready()

    def shows(self, text):
        expect(self.page.locator("#source")).to_contain_text(text)

    def has_banner(self, name, text):
        expect(self.page.locator(f"#banner-{name}")).to_contain_text(text)

    def has_verdict(self, title):
        bar = self.page.locator("#verdict[aria-busy=false] #verdict-title")
        expect(bar).to_have_text(title)

    def has_picture(self):
        self.page.wait_for_selector("#see[aria-busy=false] #canvas .node")

    def go_to(self, marked):
        """Put the cursor at the | in a piece of the text."""
        before, after = marked.split("|")
        self.go_to_offset(self.text.index(before + after) + len(before))

    def go_to_offset(self, offset):
        above = self.text[:offset].split("\n")
        self.page.locator(".cm-content").focus()
        self.page.keyboard.press("ControlOrMeta+Alt+g")
        self.page.locator(".cm-panel input").fill(f"{len(above)}:{len(above[-1])}")
        self.page.keyboard.press("Enter")

    def write(self, text):
        self.page.locator(".cm-content").focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)
        self.text = text

    def save(self):
        self.page.keyboard.press("ControlOrMeta+s")
        expect(self.page.locator("#save-state")).to_have_text("Saved")

    def press(self, name, within="body"):
        self.page.locator(within).get_by_role("button", name=name).first.click()

    def fill_in(self, verb, values):
        for label, value in values.items():
            field = self.page.locator("form").get_by_label(label, exact=True)
            is_choice = field.evaluate("field => field.tagName") == "SELECT"
            field.select_option(label=value) if is_choice else field.fill(value)
        self.press(verb, "form")

    def insert(self, piece, values):
        self.page.click("#insert")
        self.press(re.compile(f"^{piece}"), "#insert-menu")
        self.fill_in("Insert", values)

    def node(self, label):
        return self.page.locator(f'#canvas .node[aria-label="{label}"]')

    def is_on_line(self, text):
        expect(self.page.locator("#source .cm-activeLine")).to_contain_text(text)

    def play(self, *lines):
        for line in lines:
            self.player.locator("input[type=text], input:not([type])").fill(line)
            self.page.keyboard.press("Enter")

    def drop(self, files, media_type=""):
        dropped = self.page.evaluate_handle(
            """([files, type]) => {
              const dropped = new DataTransfer();
              for (const name in files) dropped.items.add(new File([files[name]], name, {type}));
              return dropped;
            }""",
            [files, media_type],
        )
        self.page.dispatch_event("#source", "drop", {"dataTransfer": dropped})

    def download(self, name, within="#publish-menu"):
        with self.page.expect_download() as download:
            self.press(name, within)
        return download.value
