# Publishes the site each time you push. Once, on GitHub, set Settings > Pages > Source
# to "GitHub Actions".
name: Publish
on:
  push:
    branches: [main]
permissions:
  contents: read
  pages: write
  id-token: write
jobs:
  publish:
    runs-on: ubuntu-latest
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      # If you installed Rulebinder from a git address, write that here: pip install git+ADDRESS
      - run: pip install rulebinder==RULEBINDER_VERSION
      - run: rulebinder build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/deploy-pages@v4
