"""The box's devices. The rest of the program sees only `device.Device`."""
