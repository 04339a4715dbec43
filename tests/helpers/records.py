"""What the tests of the page's records share: a clock that we turn, and ways to win and to look."""

from pathlib import Path

import wish

NAME = "835-short"
START = wish.deal(NAME)
# Fills the storage to its last byte.
FILL = """for (let size = 2 ** 22, key = 0; size >= 1; key++) {
  try { localStorage[key] = "x".repeat(size); } catch { size = Math.floor(size / 2); }
}"""


def stop_clock(tab):
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(1000)
    tab.reload()
    return tab


def set_day(tab, day, time="12:00:00"):
    """A day of March 2027."""
    tab.page.clock.set_system_time(f"2027-03-{day:02}T{time}")


def wait(tab, seconds):
    tab.page.clock.run_for(1000 * seconds)


def win_in(tab, seconds, start=START):
    wait(tab, seconds)
    tab.follow(start)


def deal(tab, name=NAME):
    tab.press("New")
    tab.page.fill("#name", name)
    tab.press("Deal")
    return wish.deal(name)


def daily(day):
    """The short deck's, which is won sooner. The month begins on a Monday."""
    return f"puzzle{(1, 2, 3, 4, 5, 7, 10)[(day - 1) % 7]}-202703{day:02}-short"


def win_daily(tab, day, *, on=None):
    set_day(tab, on or day)
    win_in(tab, 5, deal(tab, daily(day)))


def statistics(tab):
    """The table's totals, the streak, the best streak, and the calendar's marked days."""
    tab.page.click("#today")
    *counts, times = zip(*(it.split()[1:] for it in tab.text("#tallies").splitlines()), strict=True)
    row = [*(str(sum(map(int, column))) for column in counts), min(times)]
    streaks = [int(word.strip(".")) for word in tab.text("#streaks").split() if word[0].isdigit()]
    days = [day for day in tab.text("#calendar").split() if day[0].isdigit() and not day.isdigit()]
    tab.page.keyboard.press("Escape")
    return " ".join(row), *streaks, " ".join(days)


def shared(tab):
    tab.menu("Share the day’s result")
    lines = tab.page.input_value("#link").splitlines()
    tab.press("Close")
    return lines


def unfinished(tab):
    tab.press("New")
    games = tab.page.locator("#unfinished li :first-child").all_inner_texts()
    tab.press("Close")
    return games


def saved_records(tab):
    tab.menu("Statistics")
    with tab.page.expect_download() as download:
        tab.press("Save the records")
    tab.press("Close")
    return Path(download.value.path()).read_text(encoding="utf-8")


def bring(tab, text):
    tab.page.evaluate("document.querySelector('#message').replaceChildren()")
    tab.open_file("records.json", text)
    tab.page.wait_for_selector("#message p")
    return tab.text()
