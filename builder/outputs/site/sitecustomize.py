"""Python runs this in the browser as it starts, before Pyodide's own modules. We never import it.

Most of the start goes on compiling modules out of archives, and `zipimport` compiles each of them
twice: once only to learn its file's name.
"""

import gc
import zipimport
from functools import lru_cache

zipimport._get_module_code = lru_cache(1)(zipimport._get_module_code)  # type: ignore[attr-defined]
gc.set_threshold(100_000)  # nearly all that is made at first is kept
