"""The page that makes worksheets and stacking lists."""
