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
  hash: ["hash"],
};

/** @type {Record<string, string>} */
const traitOfFlag = { c: "capture", e: "en-passant", k: "castling", q: "castling", p: "promotion" };

/**
 * @param {import("./serve.mjs").Load} load
 * @param {import("./serve.mjs").Pgn} pgn
 * @returns {Promise<import("./serve.mjs").Shim>}
 */
export async function connect(load, pgn) {
  const { Chess } = await load();
  const game = new Chess();

  /** @param {string[]} names */
  const methodOf = (...names) => names.find((name) => name in game);
  /** @param {string[]} names */
  function call(...names) {
    const method = methodOf(...names);
    return method ? () => game[method]() : undefined;
  }

  /**
   * Null for a move that is refused: 1.x throws, and 0.x returns null.
   * @param {string | object | null} move
   * @param {boolean} [strict]
   */
  function tryMove(move, strict = true) {
    try {
      // 1.x guesses at loose notation unless it is strict, and 0.x only if it is sloppy.
      return game.move(move, { strict, sloppy: !strict });
    } catch (error) {
      if (error instanceof Error && error.message.startsWith("Invalid move")) return null;
      throw error;
    }
  }

  /**
   * @param {string | object | null} move
   * @param {boolean} [strict]
   */
  function make(move, strict) {
    const made = tryMove(move, strict);
    if (!made) throw new Error("Invalid move");
    return made;
  }

  /**
   * @param {string | object} move
   * @param {boolean} [strict]
   */
  function preview(move, strict) {
    const made = make(move, strict);
    game.undo();
    return made;
  }

  const loadPgn = methodOf("loadPgn", "load_pgn");
  const [isCheckmate, isStalemate, isDraw] = [questions.checkmate, questions.stalemate, ["isDraw", "in_draw"]].map(
    (names) => call(...names),
  );

  return {
    refuses: "syntax",
    requests: {
      ...Object.fromEntries(Object.entries(questions).map(([request, names]) => [request, call(...names)])),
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
      perft: game.perft && ((depth) => (depth === "0" ? 1 : game.perft(Number(depth)))),
      san: (move) => preview(fromUci(move)).san,
      parse: (san) => toUci(preview(san)),
      lenient: (text) => toUci(preview(text, false)),
      from: game.moves({ square: "e2" }).length === 2 && ((square) => game.moves({ square, verbose: true }).map(toUci)),
      describe: (move) => [...preview(fromUci(move)).flags].flatMap((flag) => traitOfFlag[flag] ?? []),
      attackers: game.attackers && ((target) => game.attackers(target.slice(0, 2), target[3])),
      // The null move came with this method.
      null: game.setTurn && (() => void make(null)),
      outcome:
        isDraw && (() => (isCheckmate?.() ? "checkmate" : isStalemate?.() ? "stalemate" : isDraw() ? "draw" : "none")),
      readpgn: loadPgn
        ? (movetext) => {
            const reader = new Chess();
            if (reader[loadPgn](pgn.withTags(game.fen(), movetext)) === false) throw new Error("Invalid PGN");
            return reader.history({ verbose: true }).map(toUci);
          }
        : undefined,
      writepgn: game.pgn && (() => pgn.withoutTags(game.pgn())),
    },
  };
}
