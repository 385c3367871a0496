"""What surrounds the five places: menus, help, notices, backups and faults."""
