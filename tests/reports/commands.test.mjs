// Shards, known findings and report paths, through the command line. ARBITER and ZOO name the programs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "arbiter-commands-"));
after(() => rmSync(folder, { recursive: true }));

const run = (program, words) =>
  spawnSync(program, words, { cwd: folder, encoding: "utf8", env: { ...process.env, PARALLEL_HOME: folder } });
if (!run("parallel", ["--version"]).stdout?.startsWith("GNU parallel")) {
  console.log("Skipped: this needs GNU parallel.");
  rmSync(folder, { recursive: true });
  process.exit(77);
}

function arbiter(exitCode, ...words) {
  const outcome = run(process.env.ARBITER, words);
  assert.equal(outcome.status, exitCode, outcome.stdout + outcome.stderr);
  return outcome;
}
const read = (name) => readFileSync(join(folder, name), "utf8");
const withoutTime = (name) => ({ ...JSON.parse(read(name)), seconds: 0 });
const zoo = (...faults) => ["--", process.env.ZOO, ...faults.flatMap((fault) => ["--fault", fault])];
const [first, second, third] = ["ep-rank-pin", "king-takes-rook-keeps-right", "repetition-ignores-ep"];
const cases = ["--cases", "300"];

test("shards run by GNU parallel merge into the report of one run", () => {
  const engine = zoo(first, second, third);
  arbiter(1, "certify", ...cases, "--json", "whole.json", ...engine);
  const shard = [process.env.ARBITER, "certify", ...cases, "--jobs", "1", "--shard", "{}/3", "--json", "{}.json", ...engine];
  run("parallel", ["--quote", "--jobs", "2", ...shard, ":::", "1", "2", "3"]);
  arbiter(1, "merge", "--json", "merged.json", "3.json", "1.json", "2.json");
  assert.ok(withoutTime("whole.json").findings.length >= 3);
  assert.deepEqual(withoutTime("merged.json"), withoutTime("whole.json"));

  assert.match(arbiter(2, "merge", "1.json", "3.json").stderr, /missing shard 2 of 3/);
  assert.match(arbiter(2, "merge", "1.json", "2.json", "2.json", "3.json").stderr, /shard 2\/3 is repeated/);
  arbiter(1, "certify", ...cases, "--seed", "2", "--shard", "2/3", "--json", "stray.json", ...engine);
  assert.match(arbiter(2, "merge", "1.json", "stray.json", "3.json").stderr, /they differ in seed/);
});

test("merge writes the known findings of a sharded run", () => {
  arbiter(1, "merge", "--write-known", "merged.yaml", "1.json", "2.json", "3.json");
  arbiter(0, "certify", ...cases, "--seed", "3", "--known", "merged.yaml", ...zoo(first, second, third));
  assert.match(arbiter(2, "merge", "--write-known", "whole.json", "whole.json").stderr, /would replace/);
});

test("an exhaustive family is a proof only once its shards are merged", () => {
  const options = ["--cases", "0", "--no-builtin-specs", "--exhaustive", "KvK"];
  const engine = [...zoo(), "--capabilities", "none"];
  const part = (index) => arbiter(0, "certify", ...options, "--shard", `${index}/2`, "--json", `k${index}.json`, ...engine);
  for (const index of [1, 2]) assert.match(part(index).stdout, /KvK: [\d,]+ positions, this shard's share/);
  assert.match(arbiter(0, "merge", "k1.json", "k2.json").stdout, /KvK: all [\d,]+ positions/);
});

test("a finding's command repeats just that finding", () => {
  for (const { id, command } of JSON.parse(read("whole.json")).findings) {
    const { status, stdout } = run("sh", ["-c", command]);
    assert.equal(status, 1, command);
    assert.deepEqual(stdout.match(/^error: \S+/gm), [`error: ${id}`]);
  }
});

test("saved scenarios fail until the engine is mended, and join the rulebook", () => {
  arbiter(1, "certify", ...cases, "--save-specs", "kept", ...zoo(first, second));
  arbiter(1, "merge", "--save-specs", "kept", "whole.json");
  arbiter(0, "specs", "check", "kept");
  const only = ["certify", "--cases", "0", "--no-builtin-specs", "--specs", "kept", "--json", "-"];
  const statuses = ({ stdout }) => JSON.parse(stdout).specs.map(({ status }) => status);
  const failed = statuses(arbiter(1, ...only, ...zoo(first, second, third)));
  assert.ok(failed.length >= 3);
  assert.deepEqual(new Set(failed), new Set(["fail"]));
  assert.deepEqual(new Set(statuses(arbiter(0, ...only, ...zoo()))), new Set(["pass"]));
  arbiter(0, "rulebook", "--out", "book", "--specs", "kept");
  assert.match(read("book/index.html"), /id="found\/en-passant\/exposes-king"/);
});

test("merge writes from JSON what certify writes itself", () => {
  const formats = ["json", "junit", "markdown", "html", "badge"];
  const into = (prefix) => formats.flatMap((format) => [`--${format}`, prefix + format]);
  const direct = arbiter(1, "certify", ...cases, ...into("direct."), ...zoo(first));
  const converted = arbiter(1, "merge", ...into("converted."), "direct.json");
  assert.equal(converted.stdout, direct.stdout);
  for (const format of formats) assert.equal(read(`converted.${format}`), read(`direct.${format}`), format);
});

test("a known finding passes on another seed, while a new one and a mended one fail", () => {
  run(process.env.ARBITER, ["certify", ...cases, "--write-known", "known.yaml", ...zoo(first)]);
  const again = ["certify", ...cases, "--seed", "7", "--known", "known.yaml"];
  assert.match(arbiter(0, ...again, ...zoo(first)).stdout, /known error/);
  assert.match(arbiter(1, ...again, ...zoo(first, second)).stdout, /^error: /m);
  assert.match(arbiter(1, ...again, ...zoo()).stdout, /now passes: remove it/);
});

test("a report on standard output has it to itself", () => {
  for (const path of ["-", "/dev/stdout"]) {
    const { stdout, stderr } = arbiter(1, "merge", "--json", path, "whole.json");
    assert.equal(stdout, read("whole.json"));
    assert.match(stderr, /^FAIL: /m);
  }
});

test("bad report paths are refused before the engine starts", () => {
  const refusal = (...options) => arbiter(2, "certify", ...options, "--", "touch", join(folder, "started")).stderr;
  assert.match(refusal("--html", "none/report.html"), /'none\/report.html': no such folder/);
  assert.match(refusal("--json", "same", "--junit", "./same"), /same file/);
  assert.match(refusal("--json", "same", "--write-known", "same"), /same file/);
  assert.match(refusal("--json", "known.yaml", "--known", "known.yaml"), /would replace/);
  assert.match(arbiter(2, "merge", "--html", "whole.json", "whole.json").stderr, /would replace/);
  assert.ok(!existsSync(join(folder, "started")) && !existsSync(join(folder, "same")));
});

test("one failed write does not lose the other reports", { skip: !existsSync("/dev/full") }, () => {
  const { stdout, stderr } = arbiter(2, "merge", "--json", "/dev/full", "--badge", "kept.svg", "whole.json");
  assert.match(stderr, /'\/dev\/full': No space left/);
  assert.match(stdout, /^FAIL: /m);
  assert.match(read("kept.svg"), />fail</);
});
