"""The main game's JSON API, and the parts that the other apps' endpoints share."""
