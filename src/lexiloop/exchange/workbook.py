"""Writing tables as an Excel workbook. It runs in a worker, and imports little to start quickly."""

from collections.abc import Sequence
from datetime import date
from io import BytesIO

Cell = str | int | date | None
Row = Sequence[Cell]
# A title, and rows of which the first is the header.
Sheet = tuple[str, Sequence[Row]]

_FIRST_WIDTH, _WIDTH, _HEADER_HEIGHT = 28, 16, 64


def workbook(sheets: Sequence[Sheet]) -> bytes:
    """Texts must hold no control characters, since the format has no place for them."""
    # The library takes long to import, and the main process never needs it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    def cell(value: Cell, is_header: bool) -> object:
        if not (is_header or isinstance(value, str)):
            return value
        made = WriteOnlyCell(sheet, str(value))
        if isinstance(value, str):
            # Or a name such as "=1+1" would be a formula, at once or after the cell is edited.
            made.data_type, made.quotePrefix = "s", True
        if is_header:
            made.font, made.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        return made

    book = Workbook(write_only=True)
    for title, (header, *rows) in sheets:
        sheet = book.create_sheet(title)
        sheet.freeze_panes, sheet.row_dimensions[1].height = "B2", _HEADER_HEIGHT
        for number in range(1, len(header) + 1):
            width = _FIRST_WIDTH if number == 1 else _WIDTH
            sheet.column_dimensions[get_column_letter(number)].width = width
        for row in (header, *rows):
            sheet.append([cell(value, row is header) for value in row])
    book.save(content := BytesIO())
    return content.getvalue()
