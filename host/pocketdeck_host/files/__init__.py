"""Files on the laptop that several commands read: text as people save it, and the saves."""
