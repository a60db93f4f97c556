# For a tag vVERSION, builds the card's image and the update, and attaches them to that tag's release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04-arm # The image's own programs run here without emulation.
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Check that the tag is the game's version
        run: |
          version=$(python3 -c 'import kiosk; print(kiosk.__version__)')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the game's version is $version."
            exit 1
          fi

      - name: Build
        run: make update image

      - name: Attach to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/updown-*.img.xz dist/updown-*.img.xz.sha256 dist/updown-*.update
