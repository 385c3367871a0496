"""What earlier audits found in each shoe, kept so that another question need not audit it again."""
