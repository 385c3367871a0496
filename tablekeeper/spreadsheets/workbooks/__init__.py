"""Workbooks as grids. XLSX is streamed, since it may be huge; XLS and ODS are read whole."""
