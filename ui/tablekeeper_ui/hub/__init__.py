"""The window's side of the hub: its link to the process that sends or fetches, its lamp and its dialogs."""
