"""An ad's file as text: plain text, HTML, Word, or a PDF that has text."""
