"""Documents as users have them: Word and PDF files, and whole judgments and indictments."""
