"""`collections`."""

from _chain_maps import ChainMap as ChainMap
from _counters import Counter as Counter
from _default_dicts import defaultdict as defaultdict
from _deques import deque as deque
from _ordered_dicts import OrderedDict as OrderedDict
from _tuples import _NamedTuple

namedtuple = _NamedTuple
