"""Finding, checking and converting pictures: the project's own, the owner's and the classic decks."""
