// A starter shim in JavaScript:  arbiter doctor -- node shim.mjs
import { createInterface } from "node:readline";

// BEGIN your engine. Until you call it here, every position has no moves.
/**
 * Starts a new game from a six-field FEN. Returns false to refuse it.
 * @param {string} fen
 */
function setPosition(fen) {
  return fen !== "";
}

/** @returns {string[]} Each legal move, as in "e2e4", "e7e8q" or "e1g1". */
function legalMoves() {
  return [];
}
// END your engine

/**
 * @param {string} request
 * @param {string} argument
 */
function replyTo(request, argument) {
  if (request === "hello") return "= name"; // Name each optional request that you add: "= name play fen check".
  if (request === "name") return "= My JavaScript engine";
  if (request === "position") return setPosition(argument) ? "=" : "? bad FEN";
  if (request === "moves") return ["=", ...legalMoves()].join(" ");
  return "? unknown request";
}

for await (const line of createInterface({ input: process.stdin })) {
  const [request, ...rest] = line.trim().split(" ");
  console.log(replyTo(request, rest.join(" ")));
}
