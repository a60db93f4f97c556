"""Two simulated radios: the box's, and in a network namespace of its own, a guest's phone or the café's router."""

import re

import pytest

from tools.image.host import run

NAME, PASSWORD = "Кафе; №1", r" a\b #c;d=e 2"
PHONE = "ip netns exec phone"
SSH = f"{PHONE} ssh -o BatchMode=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null"
PHONES = {"enabled": True}


def wifi(mode, **more):
    return {"mode": mode, "name": NAME, "password": PASSWORD, "country": "DE", **more}


@pytest.fixture(scope="module")
def box(fresh_card, work):
    run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "owner", "-f", work / "key")
    fresh_card.write("updown/laptop.pub", (work / "key.pub").read_text())
    fresh_card.configure(wifi=wifi("hotspot"), phones=PHONES)
    box = fresh_card.switch_on(kernel_arguments="modules_load=mac80211_hwsim").wait_for_the_game()
    box.wait_until("test -e /sys/class/net/wlan1")
    box.vm.run("ip netns add phone && iw phy phy1 set netns name phone")
    return box


def start_radio(box, *settings):
    network = "\n".join([f"ssid={NAME.encode().hex()}", f'psk="{PASSWORD}"', *settings])
    box.vm.put("/run/phone/wpa.conf", f"ctrl_interface=/run/phone/wpa\nnetwork={{\n{network}\n}}\n")
    box.vm.run(f"{PHONE} wpa_supplicant -B -i wlan1 -c /run/phone/wpa.conf >/dev/null 2>&1")
    box.wait_until(f"{PHONE} wpa_cli -p /run/phone/wpa status | grep -q =COMPLETED")
    return box.vm.run(f"{PHONE} wpa_cli -p /run/phone/wpa status").split()


def serves_the_page(box, address):
    box.wait_until(f"{PHONE} busybox wget -T 20 -qO- http://{address}:8080/ | grep -qi '<!doctype html'")


def test_a_phone_joins_the_hotspot_and_gets_the_page(box):
    box.wait_until("ip address show wlan0 | grep -q 10.42.0.1/24")
    assert {"freq=2437", "pairwise_cipher=CCMP", "group_cipher=CCMP", "key_mgmt=WPA2-PSK"} <= set(start_radio(box))
    assert "MFP" not in box.vm.run(f"{PHONE} iw dev wlan1 scan dump")
    assert "country DE" in box.vm.run("iw reg get")
    lease = re.search(
        r"lease of (10\.42\.0\.\d+)", box.vm.run(f"{PHONE} busybox udhcpc -nq -t 20 -i wlan1 -s true 2>&1")
    )
    box.vm.run(f"{PHONE} ip address add {lease[1]}/24 dev wlan1")
    serves_the_page(box, "10.42.0.1")
    box.wait_for("the game's own word", lambda: f"The hotspot {NAME} is on" in box.log())


def test_the_owners_key_lets_root_in_and_nothing_else_does(box, work):
    box.vm.run("install -m 600 /dev/stdin /run/phone/key", (work / "key").read_bytes())
    assert box.vm.run(f"{SSH} -i /run/phone/key root@10.42.0.1 hostname") == "updown"
    assert b"Permission denied (publickey)." in box.vm.attempt(f"{SSH} root@10.42.0.1 true")[2]
    assert box.vm.run("stat -c %a /data/system/ssh_host_ed25519_key") == "600"


def test_a_restart_of_the_game_leaves_the_hotspot_up(box):
    def activations():
        return box.vm.run("journalctl -b -u NetworkManager | grep -c \"starting connection 'updown'\"")

    before = activations()
    box.restart()
    box.wait_until("[ $(journalctl -b -u 'updown-wifi@*' | grep -c 'Deactivated successfully') = 2 ]")
    assert activations() == before


def test_settings_that_make_no_sense_are_refused_and_only_the_game_may_send_any(box):
    assert box.ask("network", '{"mode": "join", "password": "\\n[ipv4]"}') == "failed these are not Wi-Fi settings"
    with pytest.raises(AssertionError, match="PermissionError"):
        box.ask("network", '{"mode": "off"}', user="nobody")
    serves_the_page(box, "10.42.0.1")


def test_it_joins_a_router_that_comes_up_after_it(box):
    box.vm.run(f"{PHONE} wpa_cli -p /run/phone/wpa terminate && {PHONE} ip address flush wlan1")
    box.configure(wifi=wifi("join", country="FR"), phones=PHONES)
    box.wait_until("grep -q infrastructure /run/NetworkManager/system-connections/updown.nmconnection")
    start_radio(box, "mode=2", "frequency=2412", "key_mgmt=WPA-PSK", "proto=RSN", "pairwise=CCMP")
    box.vm.run(f"{PHONE} ip address add 192.168.7.1/24 dev wlan1")
    leases = "--dhcp-range=192.168.7.9,192.168.7.9 --leasefile-ro --pid-file= --port=0 --interface=wlan1"
    box.vm.run(f"{PHONE} dnsmasq {leases} >/dev/null 2>&1")
    serves_the_page(box, "192.168.7.9")
    assert "country FR" in box.vm.run("iw reg get")


def test_the_password_is_in_no_log_and_nowhere_on_the_data_partition(box, fresh_card):
    telling_part = "#c;d=e"
    assert telling_part in box.vm.run("cat /run/NetworkManager/system-connections/updown.nmconnection")
    assert telling_part not in box.vm.run("journalctl -b -o export | tr -d '\\000'; dmesg; sync")
    assert not box.succeeds(f"grep -rqF '{telling_part}' /data /var/log /var/lib/NetworkManager")
    assert not box.succeeds(
        "setpriv --reuid nobody --regid nogroup --clear-groups cat /boot/firmware/updown/config.yaml"
    )


def test_off_is_off_and_phones_enabled_alone_opens_the_port(box):
    box.configure(wifi=wifi("off"))
    box.wait_until("[ $(nmcli radio wifi) = disabled ] && ! ip address show wlan0 | grep -q 'inet '")
    assert ":8080" not in box.vm.run("ss -Hltn")


def test_the_owner_switches_the_hotspot_on_and_off_on_the_screen(box):
    box.configure(time_zone="Europe/Rome")
    box.plug_in_a_touchscreen()
    twin = box.open_the_owners_menu()
    box.follow(twin, "settings", "phones", "set-wifi.mode", "pick-hotspot")
    box.wait_until("ip address show wlan0 | grep -q 10.42.0.1/24")
    assert "country IT" in box.vm.run("iw reg get")
    box.follow(twin, "set-phones.enabled")
    box.wait_until("ss -Hltn | grep -q :8080")
    box.vm.screenshot("hotspot-on")
    box.follow(twin, "set-wifi.mode", "pick-off")
    box.wait_until("[ $(nmcli radio wifi) = disabled ]")
