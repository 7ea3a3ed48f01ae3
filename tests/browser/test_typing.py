from playwright.sync_api import expect


def press(player, key, code, **more):
    player.page.dispatch_event("body", "keydown", {"key": key, "code": code, **more})


def test_the_physical_keyboard_plays_and_shortcuts_type_nothing(new_player):
    player = new_player().begin()

    for keys in "Control+a", "Meta+c", "Alt+d", "1", "F2", "Shift+T", *"aresx", "Backspace", "s":
        player.page.keyboard.press(keys)
    player.page.keyboard.press("Enter")

    expect(player.page.locator("[data-state=typed]")).to_have_count(0)
    assert player.letters() == "tares"


def test_keys_map_by_position_from_the_other_layout(new_player):
    russian, english = new_player("ru").begin(), new_player().begin()

    russian.page.keyboard.type("q[;,")
    press(russian, "ё", "Backquote")
    press(english, "й", "KeyQ")
    press(english, "х", "BracketLeft")
    press(english, "a", "KeyQ")  # AZERTY
    press(english, ",", "KeyM")

    assert (russian.letters(), english.letters()) == ("йхжбе", "qa")


def test_a_letter_in_two_code_points_counts_as_one(new_player):
    player = new_player("ru").begin()

    press(player, "и\u0306", "")

    assert player.letters() == "й"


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

    assert player.letters() == "qw"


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


def test_every_russian_letter_types_from_other_layouts(new_player):
    player = new_player("ru").begin()

    press(player, "`", "Backquote")
    press(player, ",", "KeyM")  # AZERTY
    press(player, "Dead", "BracketLeft")
    press(player, "'", "KeyQ")  # Dvorak
    press(player, ";", "KeyZ")

    assert player.letters() == "еьхйя"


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


def test_the_same_guess_twice_costs_nothing(player):
    player.begin().guess(player.misses[0])

    player.tap(*player.misses[0], "Enter")

    player.sees("#toast", player.say("tried that already", "уже было"))
    assert player.saved()["playing"][0]["guesses"] == player.misses[:1]
