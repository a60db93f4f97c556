#!/bin/sh
# Makes an installed box into a card: a read-only root, and nothing started but what the game needs.
# `install.sh --card` runs it inside the image that is being built. See docs/card.md.
set -eu
here=$(dirname "$(realpath "$0")")
home=/usr/lib/updown-card

machinery() {
    getent passwd updown-update >/dev/null ||
        useradd --system --user-group --home-dir /nonexistent --shell /usr/sbin/nologin updown-update
    install -D -m 755 -t $home "$here"/bin/*
    install -m 644 -t $home "$here/sshd_config" "$here/hotspot.nft"
    install -m 644 -t /etc/systemd/system "$here"/units/*
    install -D -m 644 "$here/updown.conf" /etc/systemd/system/updown.service.d/card.conf
    install -D -m 644 "$here/NetworkManager.conf" /etc/NetworkManager/conf.d/updown.conf
    printf '%s\n' '# The radio is off until the game has named a country.' \
        'f /var/lib/NetworkManager/NetworkManager.state 0600 - - - [main]\nWirelessEnabled=false\n' > /etc/tmpfiles.d/updown.conf
    ln -sfn $home/updown /usr/local/bin/updown
    mkdir -p /data /boot/firmware/updown/pictures
    $home/disks lay-out
}

# Whatever the base would start is left out, known to us or not: its first boot, cloud-init, SSH, swap, logins, timers.
only_the_game_starts() {
    rm -rf /etc/systemd/system/*.wants /etc/systemd/system/*.requires
    systemctl -q set-default updown-card.target
    systemctl -q mask timers.target ssh.service ssh.socket systemd-firstboot.service
    systemctl -q mask systemd-udev-load-credentials.service # A card has none, and udev would wait for it.
    # Without this file, the settings of Raspberry Pi Imager 1 would point the boot at a target that a card lacks.
    printf '%s\n' '#cloud-config' '# The box does not read this file, but keep it.' > /boot/firmware/user-data
    mkdir -p /etc/systemd/system-generators
    for generator in /usr/lib/systemd/system-generators/*; do
        case ${generator##*/} in
        systemd-fstab-generator | systemd-debug-generator) ;;
        *) ln -sfn /dev/null "/etc/systemd/system-generators/${generator##*/}" ;;
        esac
    done
}

read_only_root() {
    # updown-disks.service mounts the other two partitions, without waiting for udev.
    root=$(awk '$2 == "/" { print $1 }' /etc/fstab)
    cat > /etc/fstab <<END
$root / ext4 ro,noatime 0 0
tmpfs /var/tmp tmpfs nosuid,nodev,size=16M 0 0
tmpfs /var/log tmpfs nosuid,nodev,size=16M,mode=755 0 0
tmpfs /var/lib/systemd tmpfs nosuid,nodev,size=4M,mode=755 0 0
tmpfs /var/lib/NetworkManager tmpfs nosuid,nodev,size=4M,mode=700 0 0
END
    mkdir -p /etc/systemd/journald.conf.d
    printf '[Journal]\nStorage=volatile\nRuntimeMaxUse=16M\n' > /etc/systemd/journald.conf.d/updown.conf
    ln -sfn /run/NetworkManager/resolv.conf /etc/resolv.conf
    # With `resize`, the official initramfs would stretch the root over the scores. A check could write to the root.
    sed -i -E 's/ (resize|fsck\.repair=yes|rw)\b//g; 1s/$/ ro fsck.mode=skip/' /boot/firmware/cmdline.txt
}

# With WPA3 on offer, a Pi fails to join some routers that have both WPA2 and WPA3. The number is kernel 6.18's.
wpa2_only() {
    sed -i '1s/$/ brcmfmac.feature_disable=0x2282000/' /boot/firmware/cmdline.txt
}

nothing_shared_between_cards() {
    : > /etc/machine-id # Empty, it is made in memory at every boot, and no boot counts as the first.
    rm -f /var/lib/dbus/machine-id /etc/ssh/ssh_host_* /var/lib/systemd/random-seed /var/lib/systemd/credential.secret
    rm -f /var/lib/NetworkManager/secret_key
    sed -i "s/\b$(cat /etc/hostname)\b/updown/" /etc/hosts
    echo updown > /etc/hostname
}

machinery
only_the_game_starts
read_only_root
wpa2_only
nothing_shared_between_cards
