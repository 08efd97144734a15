"""The former name of `ExportedWord`, kept for scripts that import it."""

from lexiloop.exchange.exported_word import ExportedWord

Outgoing = ExportedWord
