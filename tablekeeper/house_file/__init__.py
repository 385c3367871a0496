"""The house file, which carries one computer’s rules, staff, class and papers to another."""
