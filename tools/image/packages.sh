#!/bin/sh
# Runs inside the base's root folder, and installs the packages named. No service starts, and the initramfs stays
# the official one.
set -eu
sed -i 's/^update_initramfs=.*/update_initramfs=no/' /etc/initramfs-tools/update-initramfs.conf
printf '#!/bin/sh\nexit 101\n' > /usr/sbin/policy-rc.d
chmod +x /usr/sbin/policy-rc.d
apt-get update -q --error-on=any
apt-get install -qy --no-install-recommends --no-upgrade -o Dpkg::Options::=--force-unsafe-io "$@"
apt-get clean
rm -rf /usr/sbin/policy-rc.d /var/lib/apt/lists/*
