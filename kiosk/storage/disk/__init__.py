"""The files on the card: checksummed lines, the journal's volumes and the ring, and safe ways to write them."""
