"""The database. Values are kept as JSON text, beside the columns that find them."""
