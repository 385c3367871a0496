"""The Rules place: choosing, editing and printing house rules."""
