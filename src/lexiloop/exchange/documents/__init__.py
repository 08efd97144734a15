"""Books, articles, subtitles and lecture notes, read into blocks of text.

Importing this package is cheap: each format's library is loaded when a file needs it.
"""

from lexiloop.exchange.documents.document import Block, Document, Unread
from lexiloop.exchange.documents.errors import Cause, DocumentError
from lexiloop.exchange.documents.formats import document_format
from lexiloop.exchange.documents.reading import read_document

__all__ = [
    "Block",
    "Cause",
    "Document",
    "DocumentError",
    "Unread",
    "document_format",
    "read_document",
]
