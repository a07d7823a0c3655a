"""The event loop and all that games share: keys, menus, sound, saves and sleep."""
