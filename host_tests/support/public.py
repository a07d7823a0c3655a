def listed_in(path):
    """The names in a list of lines like `module: name name`, by module."""
    names = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            module, words = line.split(":")
            names.setdefault(module, set()).update(words.split())
    return names
