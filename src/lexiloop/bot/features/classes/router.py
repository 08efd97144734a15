"""Handlers for /class."""

from aiogram import Router

router = Router(name="classes")
