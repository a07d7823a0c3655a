from . import LOADED
from .settings import rule

LOADED.append("extras")


class Rule:
    pass


@rule
def wild():
    pass
