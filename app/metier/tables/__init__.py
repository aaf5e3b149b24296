"""Users' tables: delimited text, workbooks, JSON and Parquet, as people really save them."""
