import random
import time

import pytest
from playwright.sync_api import expect

from tests.browser.player import MISSES


def test_the_physical_keyboard_plays_and_shortcuts_type_nothing(new_player):
    player = new_player().begin()

    for keys in "Control+a", "Meta+c", "Alt+d", "1", "F2", "Shift+T", *"aresx", "Backspace", "s":
        player.page.keyboard.press(keys)
    player.page.keyboard.press("Enter")

    expect(player.page.locator("[data-state=typed]")).to_have_count(0)
    assert player.letters() == "tares"


def test_a_letter_in_two_code_points_counts_as_one(new_player):
    player = new_player("ru").begin()

    player.page.keyboard.insert_text("и\u0306")

    assert player.letters() == "й"


def test_a_letter_rewrites_no_text_but_its_own_tiles(new_player):
    """Any other would have the whole page laid out again."""
    player = new_player().begin()
    player.guess("tares")
    player.page.evaluate("""() => {
        window.rewritten = [];
        const note = changes => rewritten.push(...changes.map(({target}) => target.textContent));
        new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
    }""")

    player.tap(*"li")

    assert player.page.evaluate("rewritten") == ["l", "i"]


def test_an_input_method_types_only_what_it_commits(new_player):
    player = new_player().begin()
    method = player.page.context.new_cdp_session(player.page)

    method.send("Input.imeSetComposition", {"text": "xy", "selectionStart": 2, "selectionEnd": 2})
    assert player.letters() == ""
    method.send("Input.insertText", {"text": "ta"})

    assert player.letters() == "ta"


def test_a_phone_gets_no_text_box_until_a_real_key_is_pressed(new_player):
    player = new_player(has_touch=True, is_mobile=True).visit()
    box = player.page.get_by_role("textbox", name="Your guess")

    player.button("Play").tap()
    player.page.tap("[data-key=t]")
    expect(box).not_to_be_focused()
    player.page.keyboard.type("ar")

    assert player.letters() == "tar" and box.get_attribute("inputmode") == "none"


def test_enter_after_a_click_only_submits(new_player):
    player = new_player().begin()
    typed = player.page.locator("[data-state=typed]")

    player.tap(*"tares")
    player.page.keyboard.press("Enter")
    expect(typed).to_have_count(0)
    player.tap(*"lions")
    player.open("rules")
    player.button("Play").click()
    player.page.keyboard.press("Enter")

    expect(typed).to_have_count(0)
    expect(player.page.locator("#rules")).to_be_hidden()
    assert player.letters() == "tareslions"


def test_a_control_reached_by_tab_still_activates(new_player):
    player = new_player().begin()
    player.tap("q")

    for key in "Tab", "Enter":
        player.page.keyboard.press(key)

    assert player.letters() == "qq"


def test_enter_twice_on_a_slow_network_is_one_request(new_player):
    player, held = new_player().begin(), []
    player.page.route("**/api/guess", lambda route: held.append(route))

    player.tap(*"tares", "Enter", "Enter", "Enter")
    player.page.wait_for_timeout(300)
    held[0].continue_()

    expect(player.page.locator("[data-state=typed]")).to_have_count(0)
    assert len(held) == 1 and player.saved()["playing"][0]["guesses"] == ["tares"]


def test_a_request_that_fails_or_hangs_loses_nothing(new_player):
    player, held = new_player(), []
    player.page.clock.install()
    player.begin().tap(*"tares")

    for trouble in (
        (lambda route: route.fulfill(status=502, body="<html>")),
        lambda route: held.append(route),
    ):
        player.page.route("**/api/guess", trouble, times=1)
        player.tap("Backspace", "s", "Enter")
        player.page.wait_for_timeout(200)
        if held:
            player.page.clock.run_for(10_000)
        player.sees("#toast", "Could not reach the server")
        expect(player.page.locator("[data-state=typed]")).to_have_count(5)

    held[0].abort()
    player.tap("Enter")
    expect(player.page.locator("[data-state=typed]")).to_have_count(0)
    assert player.letters() == "tares"


def touch(player, *steps):
    """Each step is an event and the fingers that it is about."""
    session = player.page.context.new_cdp_session(player.page)
    for kind, *points in steps:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def middle(player, selector, finger=0):
    box = player.page.locator(selector).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": finger}


def test_overlapping_thumbs_type_both_letters_once(new_player):
    player = new_player(has_touch=True).begin()
    p, a = middle(player, "[data-key=p]"), middle(player, "[data-key=a]", 1)

    touch(player, ["touchStart", p], ["touchStart", p, a], ["touchEnd", p], ["touchEnd"])
    player.page.tap("[data-key=l]")

    assert player.letters() == "pal"


def test_a_double_tap_on_play_types_nothing(new_player):
    player = new_player().visit()
    player.answer()
    play = middle(player, "#rules .primary")

    player.page.mouse.dblclick(play["x"], play["y"])

    under = "({x, y}) => document.elementFromPoint(x, y).closest('#keyboard') !== null"
    assert player.page.evaluate(under, play) and player.letters() == ""


def test_a_double_tap_on_play_again_types_nothing(new_player):
    player = new_player(has_touch=True, viewport={"width": 320, "height": 568}).begin()
    player.win()
    again = middle(player, "#play-again")
    session, start = player.page.context.new_cdp_session(player.page), time.time()

    for moment in start, start + 0.2:  # as stamped, so that a busy machine cannot part the two
        for kind, points in ("touchStart", [again]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": moment}
            session.send("Input.dispatchTouchEvent", event)
        player.page.wait_for_selector("#game")

    under = "({x, y}) => document.elementFromPoint(x, y).closest('#keyboard') !== null"
    assert player.page.evaluate(under, again) and player.letters() == ""


class Typist:
    """What the rule for typing ahead says that the board shows."""

    def __init__(self):
        self.played, self.sent, self.row = [], "", ""

    def press(self, key):
        if key == "Enter":
            if not self.sent and len(self.row) == 5 and self.row not in self.played:
                self.sent, self.row = self.row, ""
        elif len(self.played) + bool(self.sent) < 6:
            self.row = self.row[:-1] if key == "Backspace" else (self.row + key)[:5]

    def hear(self, *, taken):
        if taken:
            self.played.append(self.sent)
        elif self.sent:
            self.row = self.sent
        self.sent = ""

    def rows(self):
        return [*self.played, *filter(None, [self.sent]), self.row, *[""] * 6][:6]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_the_board_shows_all_that_is_held_and_sent(new_player, seed):
    chance, typist, held = random.Random(seed), Typist(), []
    player = new_player().begin()
    page = player.page
    page.route("**/api/guess", lambda route: held.append(route))

    for _ in range(80):
        step = chance.choice(["word", "word", "key", "erase", "Enter", "Enter", "reply", "reply"])
        if chance.random() < 0.06:
            page.reload()
            held.clear()
            typist.hear(taken=False)
        elif step == "reply" and held:
            is_lost = chance.random() < 0.3
            held.pop().abort() if is_lost else held.pop().continue_()
            typist.hear(taken=not is_lost and typist.sent in MISSES["en"])
        elif step != "reply":
            keys = {
                "word": ["Backspace"] * 5 + [*chance.choice([*MISSES["en"], "qqqqq"])],
                "key": "q",
                "erase": ["Backspace"],
                "Enter": ["Enter"],
            }
            for key in keys[step]:
                page.keyboard.press(key)
                typist.press(key)
        if len(typist.played) == 6:
            break

        while typist.sent and not held:
            page.wait_for_timeout(10)
        assert [route.request.post_data_json["guess"] for route in held] == (
            [typist.sent] if typist.sent else []
        )
        expect(page.locator("#board .row")).to_have_text(typist.rows())
        expect(page.locator("#board [data-state=typed]")).to_have_count(
            len(typist.sent + typist.row)
        )
    assert typist.played


def test_the_same_guess_twice_costs_nothing(player):
    player.begin().guess(player.misses[0])

    player.tap(*player.misses[0], "Enter")

    player.sees("#toast", player.say("tried that already", "уже было"))
    assert player.saved()["playing"][0]["guesses"] == player.misses[:1]


REPLACE_LAST = """text => {
    const box = document.getElementById("typing");
    box.setRangeText(text, Math.max(box.value.length - 1, 0), box.value.length, "end");
    box.dispatchEvent(new InputEvent("input", {inputType: "insertReplacementText", data: text}));
}"""
COMPOSE = "type => document.getElementById('typing').dispatchEvent(new CompositionEvent(type))"


def test_a_held_keys_accent_replaces_its_letter(new_player):
    player = new_player("ru").begin()
    for letter in "ми":
        player.page.keyboard.insert_text(letter)

    player.page.evaluate(REPLACE_LAST, "й")
    player.page.keyboard.insert_text("к")

    assert player.letters() == "мйк"


def test_a_dead_key_works_where_events_do_not_say_that_they_compose(new_player):
    player = new_player("ru").begin()

    player.page.evaluate(COMPOSE, "compositionstart")
    player.page.keyboard.insert_text("ˇ")
    player.page.evaluate(REPLACE_LAST, "й")
    player.page.evaluate(COMPOSE, "compositionend")

    assert player.letters() == "й"
    expect(player.page.locator("#toast")).to_be_empty()


def test_a_letter_on_a_punctuation_key_is_typed_just_after_a_switch_of_layout(new_player):
    player = new_player("ru").begin()
    player.page.dispatch_event("#typing", "keydown", {"key": "ф", "code": "KeyA"})

    for key in "Comma", "KeyE", "BracketLeft", "KeyN", "KeyF":
        player.page.keyboard.press(key)

    assert player.letters() == "бухта"


def test_on_a_small_screen_give_up_is_easy_to_hit_and_a_message_covers_no_guess(new_player):
    player = new_player(viewport={"width": 320, "height": 568}).begin()
    player.guess("tares")
    player.page.route("**/api/guess", lambda route: route.abort())

    player.tap(*"lions", "Enter")

    player.sees("#toast", "Could not reach")
    boxes = (player.page.locator(id).first.bounding_box() for id in ("#toast", "#board .row"))
    toast, row = boxes
    assert toast["y"] + toast["height"] <= row["y"]
    assert player.page.locator("#give-up").bounding_box()["height"] >= 43
