"""The formula engine. It uses the standard library alone, because the browser runs it too."""
