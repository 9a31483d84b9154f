#!/usr/bin/env node
// Starts the program that the npm package holds for this machine, and ends as it does.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

const system = process.platform.replace("darwin", "macos").replace("win32", "windows");
const platform = `${system}-${process.arch.replace("x64", "x86_64")}`;
const program = fileURLToPath(new URL(`${platform}/arbiter${system === "windows" ? ".exe" : ""}`, import.meta.url));

const child = spawn(program, process.argv.slice(2), { stdio: "inherit" });
child.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  const cause = error.code === "ENOENT" ? `this package has no program for ${platform}` : error.message;
  console.error(`arbiter: ${cause}`);
  process.exitCode = 3;
});
child.on("exit", (status, signal) => {
  process.exitCode = signal ? 128 + constants.signals[signal] : (status ?? 3);
});

// An interrupted run still writes its reports, so it is waited for. On Windows the console has told it already, and
// `kill` would end it at once.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
  process.on(signal, () => system === "windows" || child.kill(signal));
