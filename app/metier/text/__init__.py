"""Plain text: normalisation, seniority, language and HTML."""
