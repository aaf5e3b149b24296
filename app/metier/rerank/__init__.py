"""Lets Gemini reorder results. When Gemini or its cache fails, the retrieval order is returned."""
