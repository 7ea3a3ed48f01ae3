"""Every draw of a word or a board starts here, so that tests can seed them all."""

from collections.abc import Callable
from random import Random, SystemRandom

source: Callable[[], Random] = SystemRandom
