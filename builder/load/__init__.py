"""From a folder to the model: find the files, read them, resolve their names, and check them."""
