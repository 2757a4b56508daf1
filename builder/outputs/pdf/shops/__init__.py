"""The book on paper: files for print-on-demand shops, and a booklet to fold at home."""
