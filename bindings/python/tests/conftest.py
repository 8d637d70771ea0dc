"""Ends the run, with every thread's traceback, if one test takes minutes. It works with the GIL held too."""

import faulthandler
import sys

import pytest


@pytest.fixture(autouse=True)
def time_bound():
    faulthandler.dump_traceback_later(180, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()
