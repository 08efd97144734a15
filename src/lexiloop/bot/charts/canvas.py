"""The size and colours that all pictures share, and turning a figure into a PNG."""

from functools import cache
from io import BytesIO

from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.figure import Figure
from matplotlib.image import imsave

INK, GREY, PALE = "#1f2933", "#52606d", "#e9edf1"
GREEN, BLUE, AMBER = "#1a7f4b", "#2f6fbd", "#d9822b"

# This is 1024 by 1280 pixels, which Telegram does not scale down. A font's size in points is then
# about its size on a phone.
_INCHES, _DPI = (4, 5), 256


def blank() -> Figure:
    return Figure(figsize=_INCHES, dpi=_DPI)


@cache
def renderer() -> RendererAgg:
    """The renderer that all pictures share.

    A new one for each would leave 5 MB of pixels waiting for the garbage collector.
    """
    width, height = (inches * _DPI for inches in _INCHES)
    return RendererAgg(width, height, _DPI)  # type: ignore[no-untyped-call]


def png(figure: Figure) -> bytes:
    # The figure's white background paints over the previous picture.
    figure.draw(renderer())
    file, pixels = BytesIO(), renderer().buffer_rgba()  # type: ignore[no-untyped-call]
    imsave(file, pixels, format="png", pil_kwargs={"compress_level": 3})
    return file.getvalue()
