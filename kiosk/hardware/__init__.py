"""The box's devices and the system's services. The drawing loop reaches the devices through `device.Device`."""
