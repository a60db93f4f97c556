#!/bin/sh
# Runs the ordinary tests on arm64 with Debian's own pygame, in a root folder emulated by qemu-user.
#   [SUITE=trixie] tools/arm64.sh [PYTEST ARGUMENTS]
# Run as root on Debian. The root folder is kept in ~/.cache/updown-arm64.
# $(REPO_URI) is quoted so that apt expands it.
# shellcheck disable=SC2016
set -eu
cd "$(dirname "$0")/.."
suite=${SUITE:-bookworm}
root=${UPDOWN_ARM64_CACHE:-$HOME/.cache/updown-arm64}/$suite

if ! command -v mmdebstrap >/dev/null || ! command -v qemu-aarch64-static >/dev/null; then
    apt-get update -q
    apt-get install -qy --no-install-recommends mmdebstrap qemu-user-static
fi

if ! cmp -s tools/arm64.sh "$root/ready"; then
    mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
    rm -rf --one-file-system "$root"
    mkdir -p "$root"
    # Only unpacked: that needs no binfmt_misc, which containers seldom allow.
    mmdebstrap --variant=extract --arch=arm64 \
        --include=python3-pygame,python3-numpy,python3-yaml,python3-aiohttp,python3-pil \
        "$suite" "$root" "${mirror:?no Debian mirror found: run apt-get update, or set MIRROR}"
    # The rest comes as wheels. With Pillow named, pip picks a pillow-heif that is content with Debian's.
    pillow=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' "$root/usr/lib/python3/dist-packages/PIL/_version.py")
    python3 -m pip install --quiet --target "$root/opt/pure" --only-binary=:all: --platform=manylinux2014_aarch64 \
        --platform=manylinux_2_28_aarch64 --python-version="$(basename "$(realpath "$root/usr/bin/python3")" | cut -c 7-)" \
        Babel pytest pytest-xdist hypothesis segno fontpkg-pt-sans fontpkg-pt-serif fontpkg-caveat \
        pillow-heif "pillow==$pillow"
    cp tools/arm64.sh "$root/ready"
fi

# qemu-user prefers the root folder's files to the host's, and this one has no terminals behind it.
rm -f "$root/dev/ptmx"

# The tests start further Pythons through sys.executable, so that is made this wrapper too.
libraries=$root/usr/lib/aarch64-linux-gnu
cat > "$root/usr/bin/emulated-python" <<END
#!/bin/sh
exec qemu-aarch64-static -cpu cortex-a72 -L "$root" -0 "$root/usr/bin/emulated-python" \\
    -E "LD_LIBRARY_PATH=$libraries/blas:$libraries/lapack:$libraries/pulseaudio" "$root/usr/bin/python3" "\$@"
END
chmod +x "$root/usr/bin/emulated-python"

export PYTHONPATH="$PWD:$root/usr/lib/python3/dist-packages:$root/opt/pure"
"$root/usr/bin/emulated-python" -c 'import platform, pygame; print(platform.machine(), pygame.__file__)'
# Left out: the training simulator, which the host's compiler would build for the host,
# and a count of threads, to which qemu-user adds its own.
exec "$root/usr/bin/emulated-python" -m pytest -p no:cacheprovider --ignore=tests/tools/test_training.py \
    --deselect=tests/bots/test_thinker.py::test_one_small_polite_process "$@"
