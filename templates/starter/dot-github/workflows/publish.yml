# Publishes the site each time you push. Once, on GitHub, set Settings > Pages > Source
# to "GitHub Actions".
name: Publish
on:
  push:
    branches: [main]
env:
  # Where Rulebinder is installed from, such as git+https://HOST/OWNER/REPOSITORY.git
  # Its bare name will not do: on the Python Package Index, that could be anyone's program.
  RULEBINDER_SOURCE: INSTALLED_FROM
permissions:
  contents: read
  pages: write
  id-token: write
jobs:
  publish:
    runs-on: ubuntu-latest
    environment: github-pages
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Install Rulebinder
        run: |
          if [ -z "$RULEBINDER_SOURCE" ]; then
            echo "::error::Set RULEBINDER_SOURCE in .github/workflows/publish.yml to the address that you got Rulebinder from."
            exit 1
          fi
          pip install "$RULEBINDER_SOURCE"
      - run: rulebinder build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/deploy-pages@v5
