"""Users' tables: CSV, TSV, XLSX, JSON Lines and Parquet, as people really save them."""
