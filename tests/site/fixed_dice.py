"""A browser whose pages roll the same dice on every run, so that no test rests on luck."""

# Each seed differs from the last, across reloads too, since a sheet's log tells rolls apart by it.
_SEEDS = """
crypto.getRandomValues = (numbers) => {
  sessionStorage.lastSeed = Number(sessionStorage.lastSeed ?? 0) + 1;
  return numbers.fill(sessionStorage.lastSeed);
};
"""


class WithFixedDice:
    def __init__(self, browser):
        self._browser = browser

    def new_context(self, **options):
        context = self._browser.new_context(**options)
        context.add_init_script(_SEEDS)
        return context

    def new_page(self, **options):
        page = self._browser.new_page(**options)
        page.add_init_script(_SEEDS)
        return page
