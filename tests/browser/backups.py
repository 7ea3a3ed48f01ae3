"""A player's steps with a backup file."""


def export(player, tmp_path):
    player.open("settings")
    with player.page.expect_download() as download:
        player.page.click("#export")
    download.value.save_as(tmp_path / "backup.json")
    player.close()
    return (tmp_path / "backup.json").read_bytes()


def import_file(player, data, note):
    player.open("settings")
    with player.page.expect_file_chooser() as chooser:
        player.page.click("#import")
    chooser.value.set_files({"name": "backup.json", "mimeType": "application/json", "buffer": data})
    player.sees("#backup-note", note)
    player.close()
