// chessops. It keeps no history and gives no verdict on the clock, so there is no undo and no draw but by material.

/**
 * @param {import("./serve.mjs").Load} load
 * @returns {Promise<import("./serve.mjs").Shim>}
 */
export async function connect(load) {
  const { Chess, castlingSide, normalizeMove } = /** @type {typeof import("chessops/chess")} */ (await load("chess"));
  const { perft } = /** @type {typeof import("chessops/debug")} */ (await load("debug"));
  const { makeFen, parseFen } = /** @type {typeof import("chessops/fen")} */ (await load("fen"));
  const { makeSan, parseSan } = /** @type {typeof import("chessops/san")} */ (await load("san"));
  const { kingCastlesTo, makeUci, parseUci } = /** @type {typeof import("chessops/util")} */ (await load("util"));
  const roles = /** @type {const} */ (["pawn", "knight", "bishop", "rook", "queen", "king"]);

  let position = Chess.default();
  let chess960 = false;

  /** @param {string} uci */
  function read(uci) {
    const move = parseUci(uci);
    if (!move) throw new Error("not a move");
    return move;
  }

  /**
   * chessops writes castling as king takes rook, in standard chess too.
   * @param {import("chessops").Move} move
   */
  function write(move) {
    const side = !chess960 && castlingSide(position, move);
    return makeUci(side ? { ...move, to: kingCastlesTo(position.turn, side) } : move);
  }

  function moves() {
    const list = [];
    for (const [from, targets] of position.allDests()) {
      const isPawn = position.board.pawn.has(from);
      for (const to of targets) {
        // A promotion is listed once, with no piece. The library says which pieces it accepts.
        if (isPawn && (to < 8 || to >= 56)) {
          const choices = roles.map((promotion) => ({ from, to, promotion }));
          list.push(...choices.filter((move) => position.isLegal(move)).map(write));
        } else {
          list.push(write({ from, to }));
        }
      }
    }
    return list;
  }

  return {
    validates: true,
    requests: {
      chess960(on) {
        chess960 = on === "true";
      },
      position(fen) {
        position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
      },
      moves,
      play(line) {
        for (const uci of line.split(" ")) {
          if (!position.isLegal(read(uci))) throw new Error(`illegal move ${uci}`);
          position.play(read(uci));
        }
      },
      fen: () => makeFen(position.toSetup()),
      legal(uci) {
        const move = read(uci);
        // chessops takes a king's double step as another way to write castling. In Chess960 the protocol does not.
        const isAlias = chess960 && normalizeMove(position, move).to !== move.to;
        return !isAlias && position.isLegal(move);
      },
      perft: (depth) => perft(position, Number(depth)),
      check: () => position.isCheck(),
      checkmate: () => position.isCheckmate(),
      stalemate: () => position.isStalemate(),
      insufficient: () => position.isInsufficientMaterial(),
      canmate: (side) => (position.hasInsufficientMaterial(side === "white" ? "white" : "black") ? false : "unknown"),
      san: (move) => makeSan(position, read(move)),
      parse(san) {
        const move = parseSan(position, san);
        if (!move) throw new Error("illegal or ambiguous");
        return write(move);
      },
    },
  };
}
