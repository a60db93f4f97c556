#!/bin/sh
# Reads the seconds since 1970, sets the system's clock and the battery clock, and answers: ok | failed CAUSE
# timedatectl would refuse for as long as the network's time is switched on, even with no network.
set -eu

failed() {
    echo "failed $1"
    exit
}

seconds=$(head -n 1 | cut -b -32)
case $seconds in
'' | *[!0-9]* | ???????????*) failed "that is not a time" ;;
esac
date --set "@$seconds" >&2 || failed "the system's clock cannot be set"
touch "$RUNTIME_DIRECTORY/set" || failed "the new time cannot be marked as trusted"
[ ! -e /dev/rtc0 ] || hwclock --systohc --utc --noadjfile >&2 || failed "the battery clock cannot be written"
echo ok
