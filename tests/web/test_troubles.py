"""A port in use, no network, a new address, the sandbox, and a server that dies."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import threading
from urllib.request import ProxyHandler, build_opener

import pytest

from kiosk import i18n
from kiosk.config import PhoneSettings
from kiosk.i18n import speaking
from kiosk.session.phones import Pause
from kiosk.text.phone import words
from kiosk.web import limits
from kiosk.web import listener as network
from kiosk.web.link import PhoneLink
from kiosk.web.listener import Interface, Listener, address_for_phones, host_header
from kiosk.web.process import ServerProcess
from tests.web.rig import OWN_BOX, PATIENCE, Rig, dress, free_port, in_a_loop, new_table

WIFI, CABLE = Interface("wlan0", "192.0.2.7"), Interface("eth0", "198.51.100.7")


@in_a_loop
async def test_a_port_in_use_is_told_and_taken_once_it_is_free():
    squatter = socket.create_server(("127.0.0.1", 0))
    port = squatter.getsockname()[1]
    async with Rig(new_table(), port=port) as rig:
        rig.link.invite([0])
        rig.serve()
        assert f"port {port} is in use" in rig.link.problem and rig.link.invitation(0) is None
        i18n.set_language("ru")
        assert f"порт {port} занят" in rig.link.problem
        squatter.close()
        rig.wait(limits.BEAT_SECONDS)
        assert rig.link.problem is None
        assert rig.link.invitation(0).url.startswith(f"http://127.0.0.1:{port}/#")


@in_a_loop
async def test_the_network_comes_and_the_address_changes(monkeypatch):
    really_open = Listener.open
    monkeypatch.setattr(Listener, "open", lambda listener, address, port: really_open(listener, "127.0.0.1", port))
    async with Rig(new_table(), address="0.0.0.0") as rig:
        assert "not on a network" in rig.link.problem
        rig.link.invite([0])
        rig.serve()
        for interface, changed in ((WIFI, False), (CABLE, True)):
            rig.interfaces = [interface]
            rig.wait(limits.BEAT_SECONDS)
            assert rig.link.invitation(0).url.startswith(f"http://{interface.address}:{rig.port}/#")
            assert ("new address" in (rig.link.problem or "")) == changed
        await rig.seat(0)
        assert rig.link.problem is None


@in_a_loop
async def test_an_address_that_the_box_does_not_have_is_told(monkeypatch):
    def absent(*_):
        raise OSError(99, "Cannot assign requested address")

    monkeypatch.setattr(Listener, "open", absent)
    async with Rig(address="203.0.113.9") as rig:
        assert "not on a network" in rig.link.problem
        rig.interfaces = [WIFI]
        rig.wait(limits.BEAT_SECONDS)
        assert "not at 203.0.113.9" in rig.link.problem


def test_the_sandbox_is_told_and_no_server_is_started(monkeypatch):
    monkeypatch.setenv("UPDOWN_PHONES", "blocked")
    link = PhoneLink(PhoneSettings(True, "127.0.0.1", 1), lambda: None, lambda *_: pytest.fail("started"), **OWN_BOX)
    link.invite([0])
    assert link.serve(new_table(), dress(), Pause.NONE) is False
    assert "--phones" in link.problem and link.invitation(0) is None
    link.close()


def test_the_likeliest_address_is_offered():
    found = [Interface("wlan1", "169.254.1.1"), Interface("docker0", "172.17.0.1"), CABLE, WIFI]
    found.append(Interface("ap0", "10.42.0.1"))
    assert [address_for_phones("0.0.0.0", found[:count]) for count in range(6)] == [None, *(i.address for i in found)]
    assert address_for_phones(CABLE.address, found) == CABLE.address
    assert not any(interface.address.startswith("127.") for interface in network.interfaces())


def test_a_host_is_written_as_browsers_write_it():
    hosts = [host_header(*where) for where in (("10.0.0.1", 80), ("::1", 8080), ("::ffff:10.0.0.1", 8080))]
    assert hosts == ["10.0.0.1", "[::1]:8080", "10.0.0.1:8080"]


@in_a_loop
async def test_nothing_is_published_while_nothing_changes():
    async with Rig(new_table()) as rig:
        await rig.seat(0)
        await asyncio.sleep(0)
        published = len(rig.bulletins)
        rig.dress = rig.dress._replace(look="more art has loaded")
        rig.link.invite([])
        rig.serve()
        assert len(rig.bulletins) == published


def words_in(language):
    with speaking(language):
        return words()


def test_the_page_has_all_its_words_in_russian():
    def sentences(branch):
        if isinstance(branch, str):
            return [branch]
        return [leaf for twig in (branch.values() if isinstance(branch, dict) else branch) for leaf in sentences(twig)]

    assert not set(sentences(words_in("en"))) & set(sentences(words_in("ru")))
    assert [words_in("ru")["tricks"][count] for count in (1, 2, 5)] == ["1 взятка", "2 взятки", "5 взяток"]


def test_the_real_process_serves_is_restarted_and_ends_with_the_link():
    woken, servers, threads = threading.Semaphore(0), [], threading.active_count()

    def start(settings, hear):
        servers.append(ServerProcess(settings, hear))
        return servers[0]

    def wait_for(condition):
        while not condition():
            assert woken.acquire(timeout=PATIENCE)

    link = PhoneLink(PhoneSettings(True, "127.0.0.1", free_port()), woken.release, start, **OWN_BOX)
    try:
        link.invite([0])
        link.serve(new_table(), dress(), Pause.NONE)
        wait_for(lambda: link.invitation(0))
        token, first = link.invitation(0).url.partition("#")[2], servers[0].pid
        os.kill(first, signal.SIGKILL)
        wait_for(lambda: link.problem)
        wait_for(lambda: link.invitation(0))
        assert link.problem is None and link.invitation(0).url.endswith(token)
        with build_opener(ProxyHandler({})).open(link.invitation(0).url, timeout=PATIENCE) as page:
            assert b"<title>" in page.read()
        second = servers[0].pid
    finally:
        link.close()
    assert second != first and threading.active_count() == threads
    with pytest.raises(ProcessLookupError):
        os.kill(second, 0)


def test_the_server_ends_when_the_box_is_killed_and_the_link_imports_nothing_heavy():
    script = """
import os, sys, threading
from kiosk.config import PhoneSettings
from kiosk.web.link import PhoneLink
listening = threading.Event()
PhoneLink(PhoneSettings(True, "127.0.0.1", 0), listening.set, on_card=False, hotspot=False)
listening.wait()
print({"aiohttp", "segno", "asyncio", "pygame"} & set(sys.modules), flush=True)
os.kill(os.getpid(), 9)
"""
    # The server shares the box's standard error, so this returns only once the server has ended too.
    box = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=PATIENCE)
    assert (box.stdout, box.stderr, box.returncode) == ("set()\n", "", -9)


@in_a_loop
async def test_with_a_hotspot_the_codes_wait_for_its_address_and_never_give_the_cables(monkeypatch):
    really_open = Listener.open

    def open_if_present(listener, address, port):
        if address not in ("0.0.0.0", *(interface.address for interface in rig.interfaces)):
            raise OSError(99, "Cannot assign requested address")
        really_open(listener, "127.0.0.1", port)

    monkeypatch.setattr(Listener, "open", open_if_present)
    monkeypatch.setenv("UPDOWN_PHONES", "blocked")
    rig = Rig(new_table(), address="0.0.0.0", on_card=True, hotspot=True)
    async with rig:
        rig.link.invite([0])
        rig.serve()
        for rig.interfaces in ([], [CABLE]):
            rig.wait(limits.BEAT_SECONDS)
            assert "Wi-Fi has not started" in rig.link.problem and rig.link.invitation(0) is None
        rig.interfaces = [CABLE, Interface("wlan0", "10.42.0.1")]
        rig.wait(limits.BEAT_SECONDS)
        assert rig.link.invitation(0).url.startswith("http://10.42.0.1:")
        assert rig.link.problem is None
