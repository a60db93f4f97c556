"""The box among network namespaces inside the guest: a phone or router, a second phone, and the café's cable."""

import json
import re

import pytest

from kiosk.background import at_once
from kiosk.config.wifi import WifiNetwork, name_of
from tools.image.host import run

NAME, PASSWORD = "Кафе; №1", r" a\b #c;d=e 2"
PHONE = "ip netns exec phone"
SSH = "ssh -o BatchMode=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null"
PHONES = {"enabled": True}
NEIGHBOUR, CAFE = "ip netns exec neighbour", "ip netns exec cafe"
TILL, BOX_ON_THE_CABLE = "192.168.5.1", "192.168.5.9"
PROFILE = "/run/NetworkManager/system-connections/updown.nmconnection"
ROUTER = ("mode=2", "frequency=2412", "key_mgmt=WPA-PSK", "proto=RSN", "pairwise=CCMP")
PLAIN_NAME = NAME.encode()
ODD_NAME = "Anna’s «№ß»☕".encode() + b"\xe9: "
# What a phone might try, and what each prints if it gets through.
BEYOND_THE_GAME = {
    "the till": (f"busybox wget -T 5 -qO- http://{TILL}/hostname", "updown"),
    "the café's names": ("busybox nslookup -type=a till.cafe.test 10.42.0.1", TILL),
    "SSH": ("ssh-keyscan -T 30 -t ed25519 10.42.0.1", "ssh-ed25519"),
    "SSH at the cable's address": (f"ssh-keyscan -T 30 -t ed25519 {BOX_ON_THE_CABLE}", "ssh-ed25519"),
    "IPv6": ("busybox ping -6 -c 3 -W 3 fd42::1", "bytes from"),
}


def wifi(mode, **more):
    return {"mode": mode, "name": NAME, "password": PASSWORD, "country": "DE", **more}


@pytest.fixture(scope="module")
def box(fresh_card, work):
    run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "owner", "-f", work / "key")
    fresh_card.write("updown/laptop.pub", (work / "key.pub").read_text())
    fresh_card.configure(wifi=wifi("hotspot"), phones=PHONES)
    radios = "modules_load=mac80211_hwsim mac80211_hwsim.radios=3"
    box = fresh_card.switch_on(kernel_arguments=radios).wait_for_the_game()
    box.wait_until("test -e /sys/class/net/wlan2")
    box.vm.run("ip netns add phone && iw phy phy1 set netns name phone")
    box.vm.run("ip netns add neighbour && iw phy phy2 set netns name neighbour")
    box.vm.run("install -D -m 600 /dev/stdin /run/phone/key", (work / "key").read_bytes())
    plug_in_the_cable(box)
    return box


def plug_in_the_cable(box):
    """Behind it is a till, which serves a page and names, and sends everything for other networks to the box."""
    box.vm.run(f"""set -e
        ip netns add cafe
        ip link add eth0 type veth peer name till netns cafe
        {CAFE} ip address add {TILL}/24 dev till
        {CAFE} ip link set till up
        {CAFE} ip route add default via {BOX_ON_THE_CABLE}
        {CAFE} busybox httpd -h /etc >/dev/null 2>&1
        {CAFE} dnsmasq {leases(BOX_ON_THE_CABLE)} --no-resolv --address=/till.cafe.test/{TILL} >/dev/null 2>&1
    """)
    box.wait_until("nmcli device set eth0 managed yes")  # By itself it takes only a real cable.
    box.wait_until("nmcli connection add save no type ethernet ifname eth0 con-name cable ipv6.method disabled")
    box.wait_until(f"ip address show eth0 | grep -q {BOX_ON_THE_CABLE}")


def leases(address):
    return f"--dhcp-range={address},{address} --leasefile-ro --pid-file="


def start_radio(box, *settings, name=PLAIN_NAME, password=PASSWORD, place="phone"):
    there = f"ip netns exec {place}"
    radio = {"phone": "wlan1", "neighbour": "wlan2"}[place]
    network = "\n".join([f"ssid={name.hex()}", f'psk="{password}"', *settings])
    # The box's "off" blocks every radio of the kernel.
    box.vm.run("rfkill unblock wifi")
    box.vm.put(f"/run/{place}/wpa.conf", f"ctrl_interface=/run/{place}/wpa\nnetwork={{\n{network}\n}}\n")
    box.vm.run(f"{there} wpa_supplicant -B -i {radio} -c /run/{place}/wpa.conf >/dev/null 2>&1")
    box.wait_until(f"{there} wpa_cli -p /run/{place}/wpa status | grep -q =COMPLETED")
    return box.vm.run(f"{there} wpa_cli -p /run/{place}/wpa status").split()


def stop_radio(box, place="phone"):
    box.vm.run(f"ip netns exec {place} wpa_cli -p /run/{place}/wpa terminate")
    box.wait_until(f"! test -e /run/{place}/wpa")


def reached(box):
    """Which of the things beyond the game a phone gets to."""
    return {
        what
        for what, (command, proof) in BEYOND_THE_GAME.items()
        if proof.encode() in box.vm.attempt(f"{PHONE} {command}")[1]
    }


def scan(box):
    outcome, _, networks = box.ask("network", '{"mode": "scan", "country": "DE"}').partition(" ")
    assert outcome == "ok", networks
    return [(bytes.fromhex(network["name"]), network["security"]) for network in json.loads(networks)]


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


def test_a_phone_reaches_nothing_but_the_game(box):
    box.wait_until("ss -Hltn | grep -q :22")
    box.vm.run(f"{PHONE} ip route add default via 10.42.0.1")
    assert box.vm.run("cat /proc/sys/net/ipv6/conf/wlan0/disable_ipv6") == "1"
    # The firewall must hold even if routing or IPv6 comes on.
    box.vm.run("sysctl -q net.ipv4.ip_forward=1")
    box.vm.run("sysctl -q net.ipv6.conf.wlan0.disable_ipv6=0 && ip address add fd42::1/64 dev wlan0 nodad")
    box.vm.run(f"{PHONE} ip address add fd42::2/64 dev wlan1 nodad")
    assert reached(box) == set()
    assert not box.succeeds(f"{CAFE} busybox wget -T 5 -qO- http://10.42.0.1:8080/")

    box.vm.run("nft list ruleset > /run/ruleset && nft flush ruleset")
    without_the_firewall = reached(box)
    box.vm.run("nft -f /run/ruleset && sysctl -q net.ipv6.conf.wlan0.disable_ipv6=1")
    assert without_the_firewall == set(BEYOND_THE_GAME)


def test_a_phone_does_not_reach_its_neighbour(box):
    start_radio(box, place="neighbour")
    box.vm.run(f"{NEIGHBOUR} ip address add 10.42.0.2/24 dev wlan2")
    box.wait_until(f"{NEIGHBOUR} busybox wget -T 20 -qO /dev/null http://10.42.0.1:8080/")
    assert b"0 packets received" in box.vm.attempt(f"{PHONE} busybox ping -c 3 -W 3 10.42.0.2")[1]
    stop_radio(box, "neighbour")


def test_the_owners_key_lets_root_in_by_the_cable_and_nothing_else_does(box):
    assert box.vm.run(f"{CAFE} {SSH} -i /run/phone/key root@{BOX_ON_THE_CABLE} hostname") == "updown"
    assert b"Permission denied (publickey)." in box.vm.attempt(f"{CAFE} {SSH} root@{BOX_ON_THE_CABLE} true")[2]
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


def test_a_hotspot_pauses_to_list_the_networks_in_range(box):
    start_radio(box, *ROUTER, name=ODD_NAME, place="neighbour")
    assert scan(box) == [(ODD_NAME, "password")]
    stop_radio(box, "neighbour")
    serves_the_page(box, "10.42.0.1")


def test_without_its_firewall_no_hotspot_starts(box):
    box.vm.run("mount --bind /bin/false /usr/sbin/nft")
    answer = box.ask("network", json.dumps(wifi("hotspot", name="Another")))
    box.vm.run("umount /usr/sbin/nft")
    assert answer == "failed `nft --file -` did not succeed"
    assert not box.succeeds(f"test -e {PROFILE} || ip address show wlan0 | grep -q 'inet '")


def test_it_joins_a_router_that_comes_up_late_and_has_another_password_at_first(box):
    stop_radio(box)
    box.vm.run(f"{PHONE} ip address flush wlan1")
    box.configure(wifi=wifi("join", name=f"hex:{ODD_NAME.hex()}", country="FR"), phones=PHONES)
    box.wait_until(f"grep -q infrastructure {PROFILE}")
    box.vm.run("systemctl stop updown-rejoin")
    start_radio(box, *ROUTER, name=ODD_NAME, password="another password")
    box.wait_until("journalctl -b -u NetworkManager | grep -q \"failed (reason 'no-secrets'\"")
    assert "country FR" in box.vm.run("iw reg get")
    stop_radio(box)
    start_radio(box, *ROUTER, name=ODD_NAME)
    box.vm.run(f"{PHONE} ip address add 192.168.7.1/24 dev wlan1")
    box.vm.run(f"{PHONE} dnsmasq {leases('192.168.7.9')} --port=0 --interface=wlan1 >/dev/null 2>&1")
    box.vm.run("nmcli device wifi list --rescan yes && sleep 10")
    assert box.vm.run("nmcli -g GENERAL.STATE connection show updown") == "", "NetworkManager now tries again by itself"

    assert scan(box) == [(ODD_NAME, "password")]  # Any request starts the service that was stopped above.
    serves_the_page(box, "192.168.7.9")
    assert 'op="connection-activate"' in box.vm.run("journalctl -b -u NetworkManager | grep 'name=.updown'")
    assert box.vm.run(f"{PHONE} {SSH} -i /run/phone/key root@192.168.7.9 hostname") == "updown"


def test_a_joined_box_does_not_route_between_its_networks(box):
    box.vm.run(f"sysctl -q net.ipv4.ip_forward=1 && {PHONE} ip route replace default via 192.168.7.9")
    assert not box.succeeds(f"{PHONE} {BEYOND_THE_GAME['the till'][0]}")


def test_the_password_is_in_no_log_and_nowhere_on_the_data_partition(box, fresh_card):
    telling_part = "#c;d=e"
    assert telling_part in box.vm.run(f"cat {PROFILE}")
    assert telling_part not in box.vm.run("journalctl -b -o export | tr -d '\\000'; dmesg; sync")
    assert not box.succeeds(f"grep -rqF '{telling_part}' /data /var/log /var/lib/NetworkManager")
    assert not box.succeeds(
        "setpriv --reuid nobody --regid nogroup --clear-groups cat /boot/firmware/updown/config.yaml"
    )


def test_off_is_off_and_phones_enabled_alone_opens_the_port(box):
    box.configure(wifi=wifi("off"))
    box.wait_until("[ $(nmcli radio wifi) = disabled ] && ! ip address show wlan0 | grep -q 'inet '")
    assert ":8080" not in box.vm.run("ss -Hltn")


def test_a_radio_that_is_off_lists_the_networks_and_is_off_again(box):
    stop_radio(box)
    start_radio(box, *ROUTER, name=ODD_NAME)
    assert scan(box) == [(ODD_NAME, "password")]
    assert box.vm.run("nmcli radio wifi") == "disabled"


@pytest.fixture(scope="module")
def twin(box):
    """In the owner's menu, as the box is."""
    box.configure(time_zone="Europe/Rome")
    box.plug_in_a_touchscreen()
    twin = box.open_the_owners_menu()
    twin.host.configure({"time_zone": "Europe/Rome"})
    return twin


def test_the_owner_switches_the_hotspot_on_and_off_on_the_screen(box, twin):
    box.follow(twin, "settings", "phones", "set-wifi.mode", "pick-hotspot")
    box.wait_until("ip address show wlan0 | grep -q 10.42.0.1/24")
    assert "country IT" in box.vm.run("iw reg get")
    box.follow(twin, "set-phones.enabled")
    box.wait_until("ss -Hltn | grep -q :8080")
    box.wait_until("nft list ruleset | grep -q 'tcp dport 8080'")
    box.vm.screenshot("hotspot-on")
    box.follow(twin, "set-wifi.mode", "pick-off")
    box.wait_until("[ $(nmcli radio wifi) = disabled ]")


def test_the_owner_picks_a_network_on_the_screen_and_types_its_password(box, twin):
    stop_radio(box)
    start_radio(box, *ROUTER, name=ODD_NAME, password="asdfasdf")
    twin.machine.networks = at_once(lambda: [WifiNetwork(name_of(ODD_NAME), 100, "password")])
    box.follow(twin, "set-wifi.name")
    box.wait_until_like(twin, "networks")
    stop_radio(box)  # After its scan the box has blocked the radios again, and the router's with them.
    start_radio(box, *ROUTER, name=ODD_NAME, password="asdfasdf")
    box.follow(twin, "network-0", *(f"key-{letter}" for letter in "asdfasdf"), "done")
    box.wait_until(f"grep -q asdfasdf {PROFILE}")
    serves_the_page(box, "192.168.7.9")


def test_the_pis_radio_is_told_to_offer_no_wpa3(box):
    assert "brcmfmac.feature_disable=0x2282000" in box.vm.run("cat /proc/cmdline").split()
