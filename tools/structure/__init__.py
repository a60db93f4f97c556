"""Rules of the code's shape that ruff, mypy and import-linter do not hold. Each check yields its offences."""
