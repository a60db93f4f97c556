from tests.storage.conftest import disk, thin_volumes

__all__ = ["disk", "thin_volumes"]
