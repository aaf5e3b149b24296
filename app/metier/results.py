"""What Metier answers, in Python and over HTTP alike: the replies of `metier.schemas`."""
# ruff: noqa: F403

from metier.schemas.ads import *
from metier.schemas.base import *
from metier.schemas.catalogs import *
from metier.schemas.jobs import *
from metier.schemas.occupations import *
from metier.schemas.skills import *
from metier.schemas.status import *
from metier.schemas.titles import *
