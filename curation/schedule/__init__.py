"""The coming days, and pinning words to them."""
