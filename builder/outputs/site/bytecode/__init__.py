"""Compiling, ahead of time, the Python that runs in the page.

Starting from source takes several times as long. Only Pyodide's own Python can make its bytecode,
so the build runs Pyodide once, and keeps the result in the user's cache.
"""
