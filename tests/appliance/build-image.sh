#!/bin/sh
# Builds the guest (Debian 13) in OUT: root.img, vmlinuz, initrd.img. It holds the packages
# that the installer asks for, but not the game.
#   build-image.sh OUT
# Run as root on Debian, after `apt-get update`, with mmdebstrap, e2fsprogs and pip.
# The hooks are quoted so that mmdebstrap expands them, not this shell.
# shellcheck disable=SC2016
set -eu
here=$(dirname "$(realpath "$0")")
mkdir -p "${1:?usage: build-image.sh OUT}"
cd "$1"
mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
: "${mirror:?no Debian mirror found: run apt-get update, or set MIRROR}"
trap 'rm -rf --one-file-system stage rootfs' EXIT
rm -rf --one-file-system stage rootfs
mkdir stage
cp "$here/build-gpio.sh" "$here/guest/backlight.c" stage/

debian() {
    target=$1
    shift
    mmdebstrap --variant=apt --dpkgopt=force-unsafe-io --dpkgopt=force-confold \
        --dpkgopt='path-exclude=/usr/share/doc/*' "$@" trixie "$target" "$mirror"
}

python3 -m pip download -q --no-deps --no-binary lgpio -d stage/pypi lgpio==0.2.2.0 rpi-lgpio==0.6
debian /dev/null \
    --include=linux-headers-amd64,linux-source,make,gcc,xz-utils,swig \
    --include=python3-dev,python3-pip,python3-setuptools \
    --customize-hook='copy-in stage/pypi stage/build-gpio.sh stage/backlight.c /' \
    --customize-hook='chroot "$1" sh /build-gpio.sh' \
    --customize-hook='copy-out /out stage'

debian rootfs \
    --include=systemd-sysv,udev,dbus,kmod,zstd,e2fsprogs,initramfs-tools,linux-image-amd64 \
    --include=qemu-guest-agent,passwd,procps,gpiod,python3-evdev,dosfstools,exfatprogs,fdisk \
    --include="$(paste -s -d , "$here/../../systemd/packages.txt")" \
    --essential-hook='d=$1/etc/initramfs-tools; mkdir -p "$d/conf.d"
        echo MODULES=list > "$d/conf.d/vm"
        printf "%s\n" virtio_blk ext4 crc32c_generic > "$d/modules"'

kernel=$(ls rootfs/usr/lib/modules)
grep -q "vermagic=$kernel " stage/out/modules/gpio-sim.ko ||
    { echo "Debian's kernel changed during the build: run it again" >&2; exit 1; }
cp -r stage/out/modules "rootfs/usr/lib/modules/$kernel/extra"
chroot rootfs depmod "$kernel"
site=rootfs$(chroot rootfs /usr/bin/python3 -c 'import site; print(site.getsitepackages()[0])')
mkdir -p "$site"
cp -r stage/out/python/. "$site"
chroot rootfs systemctl -q mask serial-getty@ttyS0 e2scrub_reap apt-daily.timer apt-daily-upgrade.timer
echo updown > rootfs/etc/hostname
: > rootfs/etc/resolv.conf

cp "rootfs/boot/vmlinuz-$kernel" vmlinuz
cp "rootfs/boot/initrd.img-$kernel" initrd.img
mkfs.ext4 -q -d rootfs stage/root.img 2G
mv stage/root.img root.img # Last, so that a root.img is a finished build.
