"""The daily word: which day it is, and keeping the coming days stored."""
