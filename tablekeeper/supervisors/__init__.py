"""The supervisors of this computer, who guard every journal opened on it and the training records."""
