PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def typing(page, *lines):
    """What the log says to the last line."""
    for line in lines:
        page.get_by_role("textbox").fill(line)
        page.get_by_role("textbox").press("Enter")
        page.locator(".control[aria-busy=false]").wait_for()
    return page.locator(".turn").last.text_content()


def steps_shown(page):
    return int(page.locator(".titles p").inner_text().split()[-2])


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.click()
