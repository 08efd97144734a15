"""Handlers for the buttons about notes and questions."""

from aiogram import Router

router = Router(name="class-notes")
