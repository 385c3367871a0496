"""Reading playing cards from a camera. Nothing imports this until a camera or a picture is used.

`sight`, `following` and `steps` are plain Python, for the window. The rest needs OpenCV, and runs in a process of its
own.
"""

import os
from importlib.util import find_spec

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr

MOST_MEGAPIXELS = 64

# OpenCV reads these as it loads. With the first, it refuses a huge picture by its header, before unpacking it.
os.environ["OPENCV_IO_MAX_IMAGE_PIXELS"] = str(MOST_MEGAPIXELS * 1_000_000)
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")


def require_camera_packages() -> None:
    """Refuse, saying what to install, if the optional packages are missing."""
    if not (find_spec("cv2") and find_spec("cv2_enumerate_cameras")):
        raise TablekeeperError(
            tr("Reading cards needs OpenCV, which is not installed."),
            tr("In Tablekeeper’s folder, run: {command}", command='pip install ".[camera]"'),
        )
