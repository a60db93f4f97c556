"""Checks the rules of structure that ruff, mypy and import-linter do not. Each check yields its offences."""
