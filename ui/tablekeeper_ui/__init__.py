"""The window and the commands. Nothing here is a public interface."""
