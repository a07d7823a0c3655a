"""Imports a module, and prints which of the names after it are missing from it."""

import json
import sys

__import__(sys.argv[1])
module = sys.modules[sys.argv[1]]
print(json.dumps([name for name in sys.argv[2:] if not hasattr(module, name)]))
