"""The advice in words. Each sentence is written whole, so that it can be translated."""
