"""Open catalogs and their indices, the vector cache and FAISS."""
