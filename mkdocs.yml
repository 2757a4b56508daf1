# This project's site settings, laid over the defaults in templates/mkdocs.yml.
site_name: Rulebinder
site_description: Homebrew tabletop games, with linked rules, dice calculators and handbooks.
