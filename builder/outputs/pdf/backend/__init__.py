"""All that knows WeasyPrint's insides, or the exact form of what it writes."""
