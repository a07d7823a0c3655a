"""The handheld's own screens: home, settings, the hardware check and the crash notice."""
