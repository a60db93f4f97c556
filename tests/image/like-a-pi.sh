#!/bin/sh
# Runs inside plain Debian, and leaves it as pi-gen leaves Raspberry Pi OS Lite. The argument is the disk's id.
set -eu

mkdir /boot/firmware
cd /boot/firmware
cp /boot/vmlinuz-* kernel8.img
cp /boot/initrd.img-* initramfs8
touch kernel_2712.img bcm2710-rpi-3-b-plus.dtb bcm2711-rpi-4-b.dtb bcm2712-rpi-5-b.dtb
# Of those, QEMU reads only the Pi 3's device tree, for which Debian has another name.
find /usr/lib -name bcm2837-rpi-3-b-plus.dtb -exec cp {} bcm2710-rpi-3-b-plus.dtb \;
echo "console=serial0,115200 console=tty1 root=PARTUUID=$1-02 rootfstype=ext4 fsck.repair=yes rootwait resize" > cmdline.txt
printf '%s\n' dtparam=audio=on display_auto_detect=1 auto_initramfs=1 dtoverlay=vc4-kms-v3d arm_64bit=1 '[all]' > config.txt
echo 'instance_id: stand-in' > meta-data
echo '#cloud-config' > user-data
cat > /etc/fstab <<END
proc /proc proc defaults 0 0
PARTUUID=$1-01 /boot/firmware vfat defaults 0 2
PARTUUID=$1-02 / ext4 defaults,noatime 0 1
END

# The official first boot grows the root and asks for a user. These only leave a mark, which a card must never show.
first_boot_unit() {
    printf '%s\n' '[Unit]' DefaultDependencies=no '[Service]' Type=oneshot "ExecStart=touch /run/first-boot-$1" \
        '[Install]' "WantedBy=$2" > "/usr/lib/systemd/system/$1.service"
    systemctl -q enable "$1"
}
first_boot_unit rpi-resize sysinit.target
first_boot_unit regenerate_ssh_host_keys sysinit.target
first_boot_unit userconfig multi-user.target
first_boot_unit sshswitch multi-user.target
printf '#!/bin/sh\ntouch /run/first-boot-swap\n' > /usr/lib/systemd/system-generators/rpi-swap-generator
chmod +x /usr/lib/systemd/system-generators/rpi-swap-generator
useradd --create-home pi
systemctl -q disable ssh
rm -f /etc/ssh/ssh_host_* /var/lib/dbus/machine-id
echo uninitialized > /etc/machine-id
echo raspberrypi > /etc/hostname
printf '127.0.0.1\tlocalhost\n127.0.1.1\t\traspberrypi\n' > /etc/hosts

# The official system arms the hardware watchdog, which resets QEMU's Pi at once.
mkdir -p /usr/lib/systemd/system.conf.d
printf '[Manager]\nRuntimeWatchdogSec=1m\nRebootWatchdogSec=2m\n' > /usr/lib/systemd/system.conf.d/40-rpi-enable-watchdog.conf

# The radio is off, twice over, until a country is chosen.
echo 'options rfkill default_state=0' > /etc/modprobe.d/rfkill_default.conf
printf '[main]\nWirelessEnabled=false\n' > /var/lib/NetworkManager/NetworkManager.state

# Debian has no rpi-lgpio, and these guests have no pins.
groupadd --system gpio
mkdir -p /usr/lib/python3/dist-packages/RPi
touch /usr/lib/python3/dist-packages/RPi/__init__.py
