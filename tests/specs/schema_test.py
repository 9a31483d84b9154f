"""Holds the JSON Schema against a real validator and against the loader. Usage: schema_test.py ARBITER"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

try:
    import jsonschema
    import yaml
except ImportError as missing:
    print(f"SKIPPED: {missing}; install jsonschema and PyYAML")
    sys.exit(77)

ROOT = Path(__file__).resolve().parents[2]
ARBITER = sys.argv.pop(1)
SCHEMA = json.loads(subprocess.run([ARBITER, "specs", "schema"], capture_output=True, check=True).stdout)
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)

GOOD = {"id": "a/b", "title": "T", "article": "3.9.2", "why": "W", "expect": {"check": False}}

# Each replaces keys of the good scenario. None takes a key away.
BAD_SCENARIOS = [
    "{id: null}",
    "{title: null}",
    "{article: null}",
    "{why: null}",
    "{expect: null}",
    "{expect: null, then: [{moves: e4}]}",
    "{titel: T}",
    "{id: ../up}",
    "{id: two words}",
    "{title: ' '}",
    "{article: Article 3}",
    "{article: 13.1}",
    "{also: [3.9.2, Z.1]}",
    "{variant: atomic}",
    "{start: 960}",
    "{start: 1, fen: 4k3/8/8/8/8/8/8/4K3 w - - 0 1}",
    "{moves: {e4: e5}}",
    "{undo: 1}",
    "{time_control: 5 minutes}",
    "{supervised: maybe}",
    "{no_offers_before: 0}",
    "{expect: {}}",
    "{expect: {chek: true}}",
    "{expect: {check: 'no'}}",
    "{expect: {illegal: {e2e5: too-far}}}",
    "{expect: {reach: {e9: [e4]}}}",
    "{expect: {reach: {e2: [e9]}}}",
    "{expect: {fen: 8/8/8/8/8/8/8/8 w}}",
    "{expect: {squares: {a1: black}}}",
    "{expect: {san: [Nf3]}}",
    "{expect: {perft: {1: -20}}}",
    "{expect: {perft: {21: 20}}}",
    "{expect: {touch: {knight: any}}}",
    "{expect: {canmate: {red: true}}}",
    "{expect: {canmate: true}}",
    "{expect: {ending: threefold}}",
    "{expect: {points: {white: 2}}}",
    "{then: {moves: e4}}",
    "{then: [{move: e4}]}",
    "{then: [{undo: 0}]}",
    "{then: [{variant: chess960}]}",
    "{then: [{resign: red}]}",
    "{then: [{claim: fivefold}]}",
    "{then: [{choose: queen}]}",
    "{then: [{announce: e4}]}",
    "{then: [{moves: e4, unnoticed: true}]}",
    "{then: [{moves: e4, resign: white}]}",
    "{then: [{offer: white, accept: black}]}",
]
BAD_FILES = [
    [],
    {"scenarios": [GOOD]},
    {"format": 2, "scenarios": [GOOD]},
    {"format": 1},
    {"format": 1, "scenarios": []},
    {"format": 1, "scenarios": [GOOD], "author": "A"},
]


def read_yaml(text: str) -> object:
    # By way of JSON, which has only strings as keys.
    return json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))


def file_with(changes: str) -> object:
    scenario = GOOD | yaml.safe_load(changes)
    kept = {key: value for key, value in scenario.items() if value is not None}
    return json.loads(json.dumps({"format": 1, "scenarios": [kept]}))


class Schema(unittest.TestCase):
    def test_is_a_schema(self) -> None:
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_accepts_every_file_of_the_project(self) -> None:
        paths = [*ROOT.glob("specs/*.yaml"), *ROOT.glob("tests/specs/*.yaml")]
        self.assertGreater(len(paths), 20)
        for path in paths:
            with self.subTest(path.name):
                VALIDATOR.validate(read_yaml(path.read_text(encoding="utf-8")))

    def test_refuses_what_the_loader_refuses(self) -> None:
        documents = [file_with("{}"), *map(file_with, BAD_SCENARIOS), *BAD_FILES]
        with tempfile.TemporaryDirectory() as folder:
            for number, document in enumerate(documents):
                Path(folder, f"{number}.yaml").write_text(json.dumps(document))
            run = subprocess.run([ARBITER, "specs", "check", folder], capture_output=True, text=True, check=False)
        for number, document in enumerate(documents):
            with self.subTest(document):
                self.assertEqual(VALIDATOR.is_valid(document), number == 0)
                self.assertEqual(f"/{number}.yaml:1: " in run.stderr, number != 0)
        self.assertNotIn("repeated id", run.stderr, "the loader has accepted a bad file")


if __name__ == "__main__":
    unittest.main()
