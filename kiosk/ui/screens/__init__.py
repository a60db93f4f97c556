"""The screens that lead to a game: the first screen, the set-up, the menu, the dialogs and the keyboard."""
