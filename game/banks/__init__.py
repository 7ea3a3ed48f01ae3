"""What a word bank is to the running site: its settings, its letters and its words in memory."""
