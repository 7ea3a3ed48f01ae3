#!/usr/bin/env python3
from wordle_site.cli import main

if __name__ == "__main__":
    main()
