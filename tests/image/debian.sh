#!/bin/sh
# The slow half of a stand-in for Raspberry Pi OS Lite: Debian 13 with those of its packages that matter to a card.
#   debian.sh amd64|arm64 FOLDER
# The hook and $(REPO_URI) are quoted so that mmdebstrap and apt expand them, not this shell.
# shellcheck disable=SC2016
set -eu
mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
case $1 in
amd64)
    modules="virtio_blk ext4 crc32c_generic"
    more=cloud-init,busybox,python3-evdev # The last two are the test's phone and finger.
    ;;
arm64)
    modules="bcm2835 sdhci-iproc bcm2835-dma mmc_block ext4 crc32c_generic"
    more=python3-evdev
    ;;
esac
mmdebstrap --variant=apt --arch="$1" --skip=check/qemu --dpkgopt=force-unsafe-io --dpkgopt=force-confold \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
    --dpkgopt='path-exclude=/usr/share/locale/*' \
    --include="systemd-sysv,systemd-timesyncd,udev,dbus,kmod,zstd,initramfs-tools,linux-image-$1" \
    --include=e2fsprogs,dosfstools,fdisk,passwd,procps,iproute2,tzdata,sudo,cron,openssh-server \
    --include="network-manager,wpasupplicant,rfkill,qemu-guest-agent,$more" \
    --essential-hook='mkdir -p "$1/etc/initramfs-tools/conf.d"
        echo MODULES=list > "$1/etc/initramfs-tools/conf.d/stand-in"
        printf "%s\n" '"$modules"' > "$1/etc/initramfs-tools/modules"' \
    trixie "$2" "${mirror:?no Debian mirror found: run apt-get update, or set MIRROR}"
