"""The punto banco library. Only `tablekeeper.api` is public; every other module may change."""

__version__ = "0.1.0"
