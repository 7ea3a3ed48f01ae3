"""A player's steps in Radar."""


def layout_of(player):
    body = {"boardId": player.saved()["radarGames"][-1]["boardId"], "moves": [{"giveUp": True}]}
    return player.site.ask(f"{player.root}api/radar/play", body).json["layout"]


def cell(player, row, column):
    return player.page.locator(f"[data-row='{row}'][data-column='{column}']")


def guess(player, word):
    player.page.fill("#word", word)
    player.page.press("#word", "Enter")
