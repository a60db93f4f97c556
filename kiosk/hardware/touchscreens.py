"""Says whether the kernel has a touchscreen that this user may open. SDL is silent about both."""

from kiosk.hardware.findings import JOIN_GROUP, Condition, at_a_shell
from kiosk.hardware.machine import Machine
from kiosk.i18n import N_

_DIRECT = 0b10  # INPUT_PROP_DIRECT: a finger points at the screen itself, unlike on a touchpad.


def check_touch(condition: Condition, on_console: bool, machine: Machine) -> None:
    if not on_console:
        condition.good(N_("The desktop supplies the mouse and touches."))
        return
    for event in machine.names("sys/class/input"):
        folder = f"sys/class/input/{event}/device"
        if event.startswith("event") and int(machine.read(f"{folder}/properties") or "0", 16) & _DIRECT:
            name = machine.read(f"{folder}/name")
            if machine.may_write(f"dev/input/{event}"):
                condition.good(N_("{name} is in use."), name=name)
            else:
                condition.bad(N_("{name} cannot be read."), at_a_shell(JOIN_GROUP), name=name, group="input")
            return
    cure = N_("Unplug the box, reseat the ribbon cable, and plug it in again. The buttons work alone.")
    condition.bad(N_("There is no touchscreen."), cure)
