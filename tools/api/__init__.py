"""The released API: a list of it (`listing`), and what the working tree breaks of that list (`breaks`).

The list has one fact a line, indented under what it belongs to:

    module kiosk.game.cards
      has DECK TRUMP                            constants, attributes and properties
      def legal_cards(hand, led=...)            `=...` marks an optional parameter; `self` is left out
      same Card kiosk.game.cards.Card           a name that `__all__` re-exports, and its origin
      class Card(rank, suit) is builtins.tuple  the constructor, and the bases
"""
