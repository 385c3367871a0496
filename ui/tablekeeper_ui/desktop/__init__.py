"""What surrounds the six places: menus, help, notices, backups and faults."""
