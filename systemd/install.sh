#!/bin/sh
# Turns Raspberry Pi OS Lite, or Debian, into a box that boots straight into Up&Down.
set -eu
umask 022

usage() {
    cat <<'END'
usage: sudo systemd/install.sh [OPTIONS]

Installs or upgrades the game. Scores and config.yaml are always kept.

  --dry-run      say what would change, and change nothing
  --yes          do not ask before starting
  --wheels DIR   use no network: only apt packages already present, and the wheels in DIR
  --phones       let guests' phones reach the box (kept by later runs)
  --no-phones    shut the box off from the network again
  --loud-boot    leave or bring back the Pi's boot messages (kept by later runs)
  --quiet-boot   hide them again (the default)
  --no-start     start at the next boot, not now
  --card         for `make image`, inside the image: make it a card, with a read-only root and updates by stick
  --uninstall    remove the game, and bring back the login prompt and the boot messages
END
}

here=$(dirname "$(realpath "$0")")
project=$(dirname "$here")
home=/opt/updown
boot=/boot/firmware
unit=/etc/systemd/system/updown.service
phones_file=$unit.d/phones.conf
udev_file=/etc/udev/rules.d/90-updown.rules
polkit_file=/etc/polkit-1/rules.d/50-updown.rules
clock=/etc/systemd/system/updown-clock
# ALSA's own ways to set a sound card's levels. They start a new card at -20 dB, even after the game has turned it up.
alsa_files="/etc/udev/rules.d/90-alsa-restore.rules /etc/systemd/system/alsa-restore.service"

fail() {
    echo "install.sh: $1" >&2
    exit "${2:-1}"
}

# Every change goes through `step`, which is how the list shown beforehand is known to be whole.
step() {
    sentence=$1
    shift
    echo "  - $sentence"
    [ "$pass" = list ] || "$@"
}

remark() {
    [ "$pass" != list ] || echo "  ($1)"
}

is_pi() { [ -f $boot/cmdline.txt ] && [ -f $boot/config.txt ]; }
systemd_runs() { [ -d /run/systemd/system ]; }
has_package() { [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

apt_install() {
    apt-get update -q
    DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends "$@"
}

packages() {
    set --
    wanted=$(cat "$here/packages.txt" ${card:+"$here/card/packages.txt"})
    for package in $wanted; do
        has_package "$package" || set -- "$@" "$package"
    done
    if [ $# -eq 0 ]; then
        remark "every apt package is there already"
    elif [ -z "$wheels" ]; then
        step "install the apt packages $*" apt_install "$@"
    elif [ -n "$card" ]; then
        fail "a card needs every package; missing: $*."
    elif has_package python3-pygame && has_package python3-venv; then
        remark "offline, so going without the apt packages $*; \`updown doctor\` says what they are for"
    else
        fail "offline, python3-pygame and python3-venv must be installed already; missing: $*."
    fi
}

install_gpio_library() {
    apt_install python3-rpi-lgpio || echo "install.sh: no GPIO library could be installed; touch works alone." >&2
}

gpio_library() {
    # The two libraries that provide RPi.GPIO cannot live together, so whichever is there stays.
    if ! is_pi || /usr/bin/python3 -I -c 'import importlib.util as u, sys; sys.exit(not u.find_spec("RPi"))'; then
        return
    elif [ -z "$wheels" ]; then
        step "install the apt package python3-rpi-lgpio, for the buttons" install_gpio_library
    else
        remark "offline, so going without python3-rpi-lgpio, which the buttons need"
    fi
}

account() {
    for group in video render input audio gpio updown; do
        getent group $group >/dev/null || step "add the group $group" groupadd --system $group
    done
    getent passwd updown >/dev/null || step "add the user updown, who cannot log in" \
        useradd --system --gid updown --home-dir /var/lib/updown --no-create-home --shell /usr/sbin/nologin updown
    [ -d /var/lib/updown ] || step "make /var/lib/updown for the scores" install -d -o updown -g updown /var/lib/updown
}

# The new copy is built beside the old and checked before one rename switches over,
# so a failed or interrupted upgrade leaves a box that still plays.
build_program() {
    mkdir -p $home
    fresh=$(mktemp -d $home/release-XXXXXX)
    trap 'rm -rf "$fresh"' EXIT
    chmod 755 "$fresh"
    /usr/bin/python3 -m venv --system-site-packages --without-pip "$fresh"
    pip=$(find /usr/share/python-wheels -name 'pip-*.whl' | sort -V | tail -n 1)/pip
    # pip also compiles the bytecode, which the service could not write for itself.
    # Where the newest pillow-heif has no wheel, an older one will do: the box has no compiler.
    "$fresh/bin/python" -I "$pip" install --quiet --disable-pip-version-check --no-cache-dir --compile --prefer-binary \
        ${wheels:+--no-index --find-links "$wheels"} "$1" ||
        fail "pip could not install the game (see above); what was installed before is untouched."
    [ -z "$(find "$fresh/lib" -maxdepth 3 -name pygame)" ] ||
        fail "pip brought its own pygame, which cannot drive the screen; reinstall python3-pygame."
    "$fresh/bin/updown" run --help >/dev/null || fail "the new copy does not run; the old one is untouched."
    sync -f "$fresh"
    ln -sfn "$fresh" $home/next
    trap - EXIT
    if systemd_runs && systemctl -q is-active updown; then
        systemctl stop updown
    fi
    mv -T $home/next $home/current
    sync $home
    ln -sfn $home/current/bin/updown /usr/local/bin/updown
    find $home -maxdepth 1 -name 'release-*' ! -path "$fresh" -exec rm -rf {} +
}

program() {
    source=$project
    if [ -n "$wheels" ]; then
        source=$(find "$wheels" -maxdepth 1 -name 'updown_kiosk-*.whl' | sort -V | tail -n 1)
        source=${source:-$project}
    fi
    [ -f "$source" ] || [ -f "$source/pyproject.toml" ] ||
        fail "there is nothing to install: run this from a checkout, or give --wheels with the game's wheel."
    step "install $source in $home, and the command /usr/local/bin/updown" build_program "$source"
}

configuration() {
    for folder in $boot/updown /etc/updown; do
        for file in "$folder/config.yaml" "$folder/config.yaml.txt" "$folder/config.yml"; do
            if [ -e "$file" ]; then
                remark "$file and the scores in /var/lib/updown stay as they are"
                return
            fi
        done
    done
    # The boot partition is all that a Windows laptop sees of the card.
    if is_pi; then folder=$boot/updown; else folder=/etc/updown; fi
    step "write the settings to $folder/config.yaml" copy "$project/config.yaml" $folder/config.yaml
}

copy() {
    mkdir -p "$(dirname "$2")"
    cat "$1" > "$2.new"
    sync "$2.new"
    mv "$2.new" "$2"
    sync "$2"
}

place() {
    cmp -s "$here/$1" "$2" || step "write $2, $3" copy "$here/$1" "$2"
}

remove() {
    if [ -e "$1" ] || [ -L "$1" ]; then
        step "remove $1" rm -rf "$1"
    fi
}

leave_desktop() {
    touch $home/had-desktop
    systemctl -q set-default multi-user.target
}

service() {
    place updown.service $unit "the service"
    place udev.rules $udev_file "for the backlight, the buttons and USB sticks"
    place polkit.rules $polkit_file "so that the owner's menu can shut down"
    place set-clock.sh $home/set-clock.sh "so that the owner's menu can set the clock"
    place updown-clock@.service $clock@.service "which runs that"
    place updown-clock.socket $clock.socket "where the game asks for it"
    if [ "$phones" = yes ]; then
        place phones.conf $phones_file "which lets the network in"
    else
        remove $phones_file
    fi
    systemctl -q is-enabled updown 2>/dev/null || step "start the game at every boot" systemctl -q enable updown
    if systemctl -q is-enabled getty@tty1 2>/dev/null; then
        step "take the login prompt off the screen (SSH still works)" systemctl -q disable getty@tty1
    fi
    if [ -e /etc/systemd/system/display-manager.service ] && [ "$(systemctl get-default)" = graphical.target ]; then
        step "boot without the desktop, which would hold the screen" leave_desktop
    fi
}

sound_levels() {
    for file in $alsa_files; do
        [ -e "$file" ] || [ -L "$file" ] ||
            step "mask $file, since the game sets the sound card's level" ln -s /dev/null "$file"
    done
}

loud_boot() {
    touch $home/loud-boot
    sh "$here/quiet-boot.sh" off $boot
}

quiet_boot() {
    rm -f $home/loud-boot
    sh "$here/quiet-boot.sh" on $boot
}

boot_messages() {
    if ! is_pi; then
        remark "this is not Raspberry Pi OS: skipping the quiet boot and the GPIO library"
    elif [ "$quiet" = yes ]; then
        step "hide the boot messages, in $boot/cmdline.txt and config.txt" quiet_boot
    else
        step "show the boot messages" loud_boot
    fi
}

reload() {
    systemctl daemon-reload
    udevadm control --reload
    udevadm trigger --action=add --subsystem-match=backlight --subsystem-match=gpio
}

start_game() {
    sync
    systemctl --no-block restart updown
}

install_box() {
    packages
    gpio_library
    account
    program
    configuration
    service
    sound_levels
    boot_messages
    [ -z "$card" ] || step "make the root read-only, and start nothing but the game" sh "$here/card/setup.sh"
    if systemd_runs; then
        step "have systemd and udev read their files again" reload
        [ "$start" = no ] || step "start the game" start_game
    fi
}

uninstall_box() {
    if [ -e $unit ]; then
        ! systemd_runs || step "stop the game" systemctl stop updown
        ! systemd_runs || [ ! -e $clock.socket ] || step "stop its clock service" systemctl stop updown-clock.socket
        step "no longer start it at boot" systemctl -q disable updown
        step "bring back the login prompt" systemctl -q enable getty@tty1
        ! systemd_runs || step "show it now" systemctl --no-block start getty@tty1
    fi
    [ ! -e $home/had-desktop ] || step "boot to the desktop again" systemctl -q set-default graphical.target
    ! is_pi || step "bring back the boot messages" sh "$here/quiet-boot.sh" off $boot
    for path in $unit $phones_file $udev_file $polkit_file $clock.socket $clock@.service /usr/local/bin/updown $home; do
        remove "$path"
    done
    for file in $alsa_files; do
        [ "$(readlink "$file")" != /dev/null ] || remove "$file"
    done
    ! systemd_runs || step "have systemd and udev read their files again" reload
    remark "the scores in /var/lib/updown, their user, config.yaml and the apt packages stay"
}

job=install_box dry_run=no ask=yes start=yes wheels='' card=''
if [ -e $phones_file ]; then phones=yes; else phones=no; fi
if [ -e $home/loud-boot ]; then quiet=no; else quiet=yes; fi
while [ $# -gt 0 ]; do
    case $1 in
    --dry-run) dry_run=yes ;;
    --yes | -y) ask=no ;;
    --wheels)
        [ -d "${2:-}" ] || fail "--wheels needs a folder of wheels, and '${2:-}' is not a folder." 2
        wheels=$(realpath "$2")
        shift
        ;;
    --phones) phones=yes ;;
    --no-phones) phones=no ;;
    --loud-boot) quiet=no ;;
    --quiet-boot) quiet=yes ;;
    --no-start) start=no ;;
    --card) card=yes phones=yes ;; # config.yaml alone decides whether the game opens a port.
    --uninstall) job=uninstall_box ;;
    --help | -h) usage && exit ;;
    *) fail "there is no option $1; see --help." 2 ;;
    esac
    shift
done

if ! command -v dpkg-query >/dev/null || ! command -v systemctl >/dev/null; then
    fail "this needs Raspberry Pi OS or Debian, with systemd; elsewhere, use \`make run\`."
fi
[ $dry_run = yes ] || [ "$(id -u)" -eq 0 ] || fail "this changes the system, so run it with sudo (or try --dry-run)." 2
if [ -d /usr/lib/updown-card ]; then
    fail "this is a ready-made card, whose root is read-only; update it from a USB stick."
elif [ -n "$card" ] && { systemd_runs || ! is_pi; }; then
    fail "--card is only for an image of Raspberry Pi OS that is being built; see \`make image\`." 2
elif [ -z "$card" ] && is_pi && [ "$(findmnt -n -o FSTYPE /)" = overlay ]; then
    # raspi-config knows only its own spelling of that word, and not the one that spares the scores partition.
    fail "the root is read-only, so every change would be lost; take overlayroot=... out of $boot/cmdline.txt, and reboot."
fi

echo "This will:"
pass=list
$job
if [ $dry_run = yes ]; then
    echo "That was a dry run: nothing has changed."
    exit
fi
if [ $ask = yes ] && [ -t 0 ]; then
    printf 'Go on? [y/N] '
    read -r answer || answer=
    case $answer in y* | Y*) ;; *) fail "nothing has changed." ;; esac
fi
# Starting the game takes over the console. If this runs there, it must still reach its end.
trap '' HUP
echo "Working:"
pass=work
$job
sync
[ $job = uninstall_box ] || echo "Done. \`updown doctor\` checks the devices."
