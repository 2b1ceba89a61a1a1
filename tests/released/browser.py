"""What a release keeps in a browser's `localStorage`, and putting it back there."""

from tests.released.calls import recorded

# A draft's key holds the address of its file. In the record, this stands for that of the folder.
FOLDER = "file:///FOLDER"


def storage_of(page):
    return page.evaluate("({...localStorage})")


def restore(page, release, part, folder=None):
    """Make the `page` or `studio` part of the record the whole storage of the page's origin."""
    entries = recorded(release, "browser")[part]
    if folder:
        entries = {k.replace(FOLDER, folder.resolve().as_uri()): v for k, v in entries.items()}
    script = "entries => { localStorage.clear(); Object.assign(localStorage, entries) }"
    page.evaluate(script, entries)


def type_lines(page, lines):
    for line in lines:
        page.get_by_role("textbox").fill(line)
        page.keyboard.press("Enter")


def download_record(page, path):
    button = page.get_by_role("button", name="Download my playtest").first
    if not button.is_visible():
        page.get_by_role("button", name="Menu").click()
    with page.expect_download() as waiting:
        button.click()
    waiting.value.save_as(path)
