"""The event loop and what it lends to screens: keys, messages, sound and the battery gauge."""
