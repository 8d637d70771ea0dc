"""Runs the programs of one language in Markdown pages. Each must print the text that follows it.

readme_programs.py LANGUAGE 'COMMAND THAT READS A PROGRAM' PAGE...
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

language, command, *pages = sys.argv[1:]
for page in pages:
    text = Path(page).read_text()
    programs = re.findall(rf"^```{language}\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", text, re.DOTALL | re.MULTILINE)
    assert programs, f"{page} has no program in {language}"
    for program, expected in programs:
        # A short program may give its output in a last comment instead.
        expected = expected or re.search(r"(?:#|//) (.*\n)\Z", program)[1]
        printed = subprocess.check_output(shlex.split(command), input=program, text=True)
        assert printed == expected, f"{program}\nprinted:\n{printed}"
