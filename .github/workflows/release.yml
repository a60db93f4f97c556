# Builds the card's image and the update, boots the card in QEMU, and only then attaches both files to the release
# vVERSION. It starts when that tag is pushed, or by the button "Run workflow", which makes the tag itself.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: write

concurrency: release

jobs:
  release:
    runs-on: ubuntu-24.04-arm # The image's own programs run here without emulation.
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
          fetch-depth: 0 # With the tags.

      - name: Check that the version's tag is this commit, or is still free
        run: |
          tag=v$(python3 -c 'import kiosk; print(kiosk.__version__)')
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "$tag" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the game's version is $tag."
            exit 1
          fi
          if tagged=$(git rev-parse --quiet --verify "refs/tags/$tag^{commit}") && [ "$tagged" != "$(git rev-parse HEAD)" ]; then
            echo "::error::$tag is another commit. Run the workflow from that tag, or raise the version in kiosk/__init__.py."
            exit 1
          fi
          echo "TAG=$tag" >> "$GITHUB_ENV"

      - name: Build
        run: make update image

      - name: Boot the card to its first picture
        run: make first-picture

      - name: Keep the picture and the log of that boot
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: first-picture
          path: |
            build/first-picture/first-picture.png
            build/first-picture/serial.log
          if-no-files-found: ignore

      - name: Attach to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$TAG" >/dev/null || gh release create "$TAG" --target "$(git rev-parse HEAD)" --generate-notes
          gh release upload "$TAG" --clobber dist/updown-*.img.xz dist/updown-*.img.xz.sha256 dist/updown-*.update
