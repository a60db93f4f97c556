"""The installer's question and options. tests/appliance runs it against the real apt, pip and systemd."""

import pytest

from tests.systemd.root_folder import CMDLINE, FIRMWARE, RootFolder, can_chroot

pytestmark = pytest.mark.skipif(not can_chroot(), reason="needs unshare, and leave to make a user namespace")

UNIT = "etc/systemd/system/updown.service"
PHONES = f"{UNIT}.d/phones.conf"
CONFIG = "boot/firmware/updown/config.yaml"


@pytest.fixture
def pi(tmp_path):
    return RootFolder(tmp_path / "root")


def install(pi, *options, typed=None):
    done = pi.install(*options, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def boots_loudly(pi):
    return (pi.read("/boot/firmware/cmdline.txt"), pi.read("/boot/firmware/config.txt")) == (CMDLINE, FIRMWARE)


@pytest.mark.parametrize("typed", ["\n", "n\n", "oh yes\n", "\x04"], ids=["Enter", "n", "other", "Ctrl-D"])
def test_anything_but_yes_changes_nothing(pi, typed):
    before = pi.files()
    done = pi.install(typed=typed)
    assert done.stdout.endswith("Go on? [y/N] ")
    assert (done.returncode, done.stderr) == (1, "install.sh: nothing has changed.\n")
    assert pi.files() == before
    assert all("is-enabled" in line for line in pi.read("/run/systemctl").splitlines())


@pytest.mark.parametrize("typed", ["y\n", "Yes\n"])
def test_a_yes_does_what_was_listed(pi, typed):
    listed, done = install(pi, typed=typed).split("Go on? [y/N] Working:")
    steps = [[line for line in part.splitlines() if line.startswith("  - ")] for part in (listed, done)]
    assert steps[0] == steps[1]
    assert {UNIT, CONFIG} <= set(pi.files())


def test_the_option_yes_skips_the_question(pi):
    assert "Go on?" not in install(pi, "--yes", typed="n\n")
    assert UNIT in pi.files()


def test_phones_stay_allowed_until_no_phones(pi):
    install(pi)
    assert PHONES not in pi.files()
    install(pi, "--phones")
    install(pi)
    assert PHONES in pi.files()
    install(pi, "--no-phones")
    assert PHONES not in pi.files()
    assert pi.read("/run/systemctl").endswith("daemon-reload\n--no-block restart updown\n")
    install(pi)
    assert PHONES not in pi.files()


def test_a_first_installation_can_leave_the_boot_loud(pi):
    install(pi, "--loud-boot")
    assert boots_loudly(pi)


def test_the_boot_stays_loud_until_quiet_boot(pi):
    install(pi)
    assert not boots_loudly(pi)
    install(pi, "--loud-boot")
    assert boots_loudly(pi)
    install(pi)
    assert boots_loudly(pi)
    install(pi, "--quiet-boot")
    install(pi)
    assert not boots_loudly(pi)


def test_an_upgrade_that_fails_leaves_the_old_version_running(pi):
    install(pi)
    before = pi.files()
    pi.write("/usr/bin/python3", pi.read("/usr/bin/python3") + 'echo "exit 1" >> "$5/bin/python"\n')
    assert "what was installed before is untouched" in pi.install().stderr
    assert pi.files() == before
    assert "stop" not in pi.read("/run/systemctl")


def test_alsa_is_kept_from_turning_the_speaker_down_until_the_game_is_removed(pi):
    masks = [pi.path("/etc/udev/rules.d/90-alsa-restore.rules"), pi.path("/etc/systemd/system/alsa-restore.service")]
    install(pi)
    install(pi)
    assert [str(mask.readlink()) for mask in masks] == ["/dev/null", "/dev/null"]
    install(pi, "--uninstall")
    assert not any(mask.is_symlink() for mask in masks)


def test_the_owners_own_rule_for_alsa_stays(pi):
    rule = pi.write("/etc/udev/rules.d/90-alsa-restore.rules", "# Mine.")
    install(pi)
    install(pi, "--uninstall")
    assert rule.read_text() == "# Mine."


def test_uninstalling_leaves_only_the_settings(pi):
    before = pi.files()
    install(pi, "--phones")
    pi.write(CONFIG, "language: ru\n")
    install(pi, "--uninstall")
    assert pi.files() == before | {CONFIG: "language: ru\n"}


@pytest.mark.parametrize(
    ("file", "text", "options", "advice"),
    [
        ("/usr/bin/findmnt", "#!/usr/bin/sh\necho overlay\n", [], "take overlayroot=... out of /boot/firmware/cmdline"),
        ("/usr/lib/updown-card/disks", "", [], "update it from a USB stick"),
        ("/run/systemd/system/running", "", ["--card"], "make image"),
    ],
    ids=["an overlay", "a card", "a running system"],
)
def test_where_it_must_not_run_it_says_what_to_do_and_changes_nothing(pi, file, text, options, advice):
    pi.write(file, text)
    before = pi.files()
    done = pi.install(*options)
    assert done.returncode != 0
    assert advice in done.stderr
    assert pi.files() == before
