"""Text for errors, warnings and `repr`."""

import logging
import reprlib


def brief(value: object) -> str:
    shortener = reprlib.Repr()
    shortener.maxtuple, shortener.maxstring, shortener.maxother = 20, 200, 200
    return shortener.repr(value)


def describe(constructor: str, rules: tuple[object, ...], misere: bool) -> str:
    arguments = ["1"] if rules == (1, None) else [repr(rule) for rule in rules]
    if misere:
        arguments.append("misere=True")
    return f"Game.{constructor}({', '.join(arguments)})"


def warn_of_long_work(what: str) -> None:
    logging.getLogger("nim_heaps").warning(
        "%s. Ctrl-C stops it and keeps the work, and prepare(heaps, progress=...) shows how it goes.", what
    )
