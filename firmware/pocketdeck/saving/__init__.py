"""All that outlives the power: the file format, when parts are written, options and records."""
