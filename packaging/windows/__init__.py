"""The Windows installer, built on Windows or through Wine."""
