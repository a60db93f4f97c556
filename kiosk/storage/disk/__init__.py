"""What every stored file needs: safe writes, checksummed lines, and names for what can go wrong."""
