"""The forms that a dealer or supervisor opens over the table. Each module has `open_sheet(over, controller)`."""
