"""Every screen in every state, staged without a display: for `updown gallery` and the layout tests."""
