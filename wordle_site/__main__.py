from wordle_site.cli import main

main()
