"""A person at the site, in one browser tab."""

import json
import sqlite3
from contextlib import closing

import numpy as np
from playwright.sync_api import expect

from tests.sites import wait_until

# Accepted as guesses and never the answer, so a test knows that each is a miss.
MISSES = {
    "en": ["tares", "lions", "chums", "wings", "books", "foxes"],
    "ru": ["книги", "столы", "домом", "руках", "жуков", "пчелы"],
}
# Nothing while any of the keys is missing, hidden or covered.
MIDDLES = """keys => {
    const middles = keys.map(key => {
        const button = document.querySelector(`[data-key="${key}"]`);
        const box = button?.getBoundingClientRect();
        const middle = box && [box.x + box.width / 2, box.y + box.height / 2];
        return middle && button.contains(document.elementFromPoint(...middle)) && middle;
    });
    return middles.every(Boolean) && middles;
}"""


def record(id, mode, attempts, time=1_770_000_000, rating=4, word_id=1):
    """A finished game as it is stored. Seven attempts are a loss."""
    rows = min(attempts, 6)
    colors = "xxxxx" * (rows - 1) + ("ggggg" if attempts < 7 else "xxxxx")
    return [id, mode, time, word_id, "crane" * rows, colors, "crane", rating, 0]


class Player:
    def __init__(self, page, site, language):
        self.page, self.site, self.language = page, site, language
        self.root = "/" if language == "en" else f"/{language}/"
        self.key = f"wordle-state-{language}"
        self.misses = MISSES.get(language)

    def say(self, english, russian):
        return russian if self.language == "ru" else english

    def visit(self, path=""):
        self.page.goto(self.site.url + self.root + path)
        return self

    def begin(self, path=""):
        """A first visit, through the rules."""
        self.visit(path).button(self.say("Play", "Играть")).click()
        expect(self.page.locator("#caption")).not_to_be_empty()
        return self

    def come_with(self, state, path=""):
        """A later visit, with this in storage."""
        raw = (
            state
            if isinstance(state, str)
            else json.dumps({"version": 1, "rulesSeen": True} | state)
        )
        self.page.goto(f"{self.site.url}/healthz")
        self.page.evaluate("([key, raw]) => localStorage.setItem(key, raw)", [self.key, raw])
        return self.visit(path)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def open(self, dialog):
        self.page.click(f"[data-opens={dialog}]")
        expect(self.page.locator(f"#{dialog}")).to_be_visible()

    def close(self):
        self.page.keyboard.press("Escape")

    def set(self, switch, on=True):
        self.open("settings")
        self.page.locator(f"#{switch}").set_checked(on)
        self.close()

    def tap(self, *keys):
        # The keys stand still, so one look at them will do.
        for x, y in wait_until(lambda: self.page.evaluate(MIDDLES, list(keys)), 15):
            self.page.mouse.click(x, y)

    def guess(self, *words):
        scored = self.page.locator("[data-tile]:not([data-state=empty], [data-state=typed])")
        for word in words:
            count = scored.count()
            self.tap(*word, "Enter")
            expect(scored).to_have_count(count + 5)

    def finish(self, *words):
        self.guess(*words)
        expect(self.page.locator("#results")).to_be_visible()

    def win(self, *first):
        self.finish(*first, self.answer())

    def lose(self):
        self.finish(*self.misses)

    def play_again(self):
        self.page.click("#play-again")
        expect(self.page.locator("#game")).to_be_visible()

    def saved(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", self.key))

    def answer(self):
        expect(self.page.locator("#caption")).not_to_be_empty()
        return self.site.answer(self.saved()["playing"][-1]["wordId"], self.root)

    def letters(self):
        return "".join(self.page.locator("[data-tile]").all_text_contents())

    def figures(self, within="#summary"):
        return [
            "".join(text.split()) for text in self.page.locator(f"{within} dd").all_text_contents()
        ]

    def played(self):
        figure = self.page.locator("#summary .figures div", has_text=self.say("Played", "Сыграно"))
        return figure.locator("dd").inner_text()

    def await_offline_copy(self, script=""):
        """Until one cache is left, and holds this page."""
        check = """async script => (await caches.keys()).length === 1
            && (await (await caches.match("/", {ignoreVary: true}))?.text())?.includes(script)"""
        wait_until(lambda: self.page.evaluate(check, script), 30)

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_be_visible()
        expect(self.page.locator(selector)).to_contain_text(text)

    def begin_on(self, word):
        """A first visit by a challenge link, which lets a test choose the answer."""
        with closing(sqlite3.connect(self.site.data / "fivefold.sqlite3")) as database:
            query = "SELECT id FROM game_word WHERE text = ? AND language = ?"
            (word_id,) = database.execute(query, [word, self.language]).fetchone()
        return self.begin(f"?challenge={np.base_repr(word_id, 36).lower()}")


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()
