// chess.js 0.x and 1.x, through the public API alone.

/** @param {{from: string, to: string, promotion?: string}} move */
const toUci = (move) => move.from + move.to + (move.promotion ?? "");

/** @param {string} uci */
const fromUci = (uci) => ({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });

// Each question's method, under the names that it has had.
const questions = {
  check: ["isCheck", "inCheck", "in_check"],
  checkmate: ["isCheckmate", "in_checkmate"],
  stalemate: ["isStalemate", "in_stalemate"],
  insufficient: ["isInsufficientMaterial", "insufficient_material"],
  threefold: ["isThreefoldRepetition", "in_threefold_repetition"],
  fifty: ["isDrawByFiftyMoves"],
};

/**
 * @param {import("./serve.mjs").Load} load
 * @returns {Promise<import("./serve.mjs").Shim>}
 */
export async function connect(load) {
  const { Chess } = await load();
  const game = new Chess();

  /**
   * Null for a move that is refused: 1.x throws, and 0.x returns null.
   * @param {string | object} move
   */
  function tryMove(move) {
    try {
      // 1.x guesses at loose notation unless told not to. 0.x ignores the option, and is strict.
      return game.move(move, { strict: true });
    } catch (error) {
      if (error instanceof Error && error.message.startsWith("Invalid move")) return null;
      throw error;
    }
  }

  /** @param {string | object} move */
  function make(move) {
    const made = tryMove(move);
    if (!made) throw new Error("Invalid move");
    return made;
  }

  /** @param {string | object} move */
  function preview(move) {
    const made = make(move);
    game.undo();
    return made;
  }

  /** @type {import("./serve.mjs").Requests} */
  const requests = {
    position(fen) {
      if (game.load(fen) === false) throw new Error("Invalid FEN");
    },
    moves: () => game.moves({ verbose: true }).map(toUci),
    play(moves) {
      for (const move of moves.split(" ")) make(fromUci(move));
    },
    undo() {
      if (!game.undo()) throw new Error("no move to take back");
    },
    fen: () => game.fen(),
    legal(move) {
      if (!tryMove(fromUci(move))) return false;
      game.undo();
      return true;
    },
    san: (move) => preview(fromUci(move)).san,
    parse: (san) => toUci(preview(san)),
  };
  if (game.perft) requests.perft = (depth) => (depth === "0" ? 1 : game.perft(Number(depth)));
  for (const [request, names] of Object.entries(questions)) {
    const method = names.find((name) => name in game);
    if (method) requests[request] = () => game[method]();
  }
  return { requests };
}
