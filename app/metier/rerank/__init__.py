"""Has Gemini reorder results, and never depends on it."""
