"""follow_page.py PAGE PROGRAM [PREFIX]: types the commands of a page's `console` blocks into one shell.

A command must exit 0 unless the next one is `echo $?`. The lines shown under it must come in its output, in that
order, where `...` stands for any text. The shell starts in an empty folder, beside a folder `arbiter` that holds
the examples, with PROGRAM on the PATH. The installation in PREFIX is then ~/.local. The page's `cpp` and `cmake`
blocks must stand in a file of the examples, so that they are known to build.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
MARK = "@@ exit status"


def steps_of(page):
    steps = []
    for block in re.findall(r"^```console\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        for line in block.replace("\\\n", "").splitlines():
            if line.startswith("$ "):
                steps.append((line[2:], []))
            elif line.strip():
                steps[-1][1].append(line)
    return steps


def first_block_of_no_example(page):
    files = [path for path in (SOURCE / "examples").rglob("*") if path.suffix in {".cpp", ".hpp", ".txt"}]
    examples = [path.read_text(encoding="utf-8") for path in files]
    blocks = re.findall(r"^```(?:cpp|cmake)\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    return next((block for block in blocks if not any(block in example for example in examples)), None)


def run(commands, program, prefixes):
    """The output and the exit status of each command."""
    script = "".join(f'{command}\nstatus=$?; printf "\\n{MARK} $status\\n"; (exit $status)\n' for command in commands)
    with tempfile.TemporaryDirectory() as home:
        shutil.copytree(SOURCE / "examples", Path(home, "arbiter/examples"))
        for prefix in prefixes:
            Path(home, ".local").symlink_to(prefix)
        path = os.pathsep.join([str(program.parent), os.environ["PATH"]])
        output = subprocess.run(
            ["bash", "-c", script],
            cwd=home,
            env={**os.environ, "PATH": path, "HOME": home},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        ).stdout
    return re.findall(rf"(.*?)\n{MARK} (\d+)\n", output, re.DOTALL)


def first_missing(shown, output):
    lines = (" ".join(line.split()) for line in output.splitlines())
    for wanted in shown:
        pattern = ".*".join(re.escape(part) for part in " ".join(wanted.split()).split("..."))
        if pattern != ".*" and not any(re.fullmatch(pattern, line) for line in lines):
            return wanted
    return None


def main():
    page, program, *prefixes = map(Path, sys.argv[1:])
    text = page.read_text(encoding="utf-8")
    if block := first_block_of_no_example(text):
        sys.exit(f"{page}: no example has this code:\n{block}")
    steps = steps_of(text)
    commands = [command for command, _ in steps]
    results = run(commands, program, prefixes)
    for (command, shown), (output, status), following in zip(steps, results, [*commands[1:], ""]):
        print(f"$ {command}\n{output}")
        if status != "0" and following != "echo $?":
            sys.exit(f"{page}: `{command}` exited {status}")
        if missing := first_missing(shown, output):
            sys.exit(f"{page}: `{command}` did not print: {missing}")
    if not steps or len(results) != len(steps):
        sys.exit(f"{page}: {len(results)} of {len(steps)} commands ran")


main()
