// chessops. It keeps no history and gives no verdict on the clock, so there is no undo and no draw but by material.

/**
 * @param {import("./serve.mjs").Load} load
 * @param {import("./serve.mjs").Pgn} pgn
 * @returns {Promise<import("./serve.mjs").Shim>}
 */
export async function connect(load, pgn) {
  const rules = /** @type {typeof import("chessops/chess")} */ (await load("chess"));
  // Before 0.12 these two were methods of the position.
  /** @type {typeof rules.castlingSide} */
  const castlingSide = rules.castlingSide ?? ((/** @type {any} */ where, move) => where.castlingSide(move));
  /** @type {typeof rules.normalizeMove} */
  const normalizeMove = rules.normalizeMove ?? ((/** @type {any} */ where, move) => where.normalizeMove(move));
  const { perft } = /** @type {typeof import("chessops/debug")} */ (await load("debug"));
  const { INITIAL_FEN, makeFen, parseFen } = /** @type {typeof import("chessops/fen")} */ (await load("fen"));
  const { makeSan, parseSan } = /** @type {typeof import("chessops/san")} */ (await load("san"));
  const { makeSquare, makeUci, parseSquare, parseUci } = /** @type {typeof import("chessops/util")} */ (
    await load("util")
  );
  const games = /** @type {typeof import("chessops/pgn") | undefined} */ (await load("pgn").catch(() => undefined));
  const readsSan = typeof parseSan === "function";
  const roles = /** @type {const} */ (["pawn", "knight", "bishop", "rook", "queen", "king"]);

  let position = rules.Chess.default();
  let start = position.clone();
  /** @type {import("chessops").Move[]} */
  let played = [];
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
  function write(move, where = position) {
    const side = !chess960 && castlingSide(where, move);
    return makeUci(side ? { ...move, to: (move.to & ~7) + (side === "h" ? 6 : 2) } : move);
  }

  /** @param {string} san */
  function readSan(san, where = position) {
    const move = parseSan(where, san);
    if (!move) throw new Error("illegal or ambiguous");
    return move;
  }

  /** @param {string} text */
  const squareOf = (text) => parseSquare(text.slice(0, 2)) ?? 0;

  /** @param {Iterable<[number, Iterable<number>]>} dests */
  function moves(dests) {
    const list = [];
    for (const [from, targets] of dests) {
      const isPawn = position.board.pawn.has(from);
      for (const to of targets) {
        // A promotion is listed once, with no piece. The library says which pieces it accepts.
        if (isPawn && (to < 8 || to >= 56)) {
          const choices = roles.map((promotion) => ({ from, to, promotion }));
          list.push(...choices.filter((move) => position.isLegal(move)).map((move) => write(move)));
        } else {
          list.push(write({ from, to }));
        }
      }
    }
    return list;
  }

  return {
    refuses: "validate",
    requests: {
      chess960(on) {
        chess960 = on === "true";
      },
      position(fen) {
        // Most games start from the default, which the library builds by other code.
        position = fen === INITIAL_FEN ? rules.Chess.default() : rules.Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
        start = position.clone();
        played = [];
      },
      moves: () => moves(position.allDests()),
      play(line) {
        for (const uci of line.split(" ")) {
          if (!position.isLegal(read(uci))) throw new Error(`illegal move ${uci}`);
          position.play(read(uci));
          played.push(read(uci));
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
      parse: readsSan ? (san) => write(readSan(san)) : undefined,
      lenient: readsSan ? (text) => write(readSan(text)) : undefined,
      from: (square) => moves([[squareOf(square), position.dests(squareOf(square))]]),
      attackers(target) {
        const side = target.endsWith("white") ? "white" : "black";
        return [...position.kingAttackers(squareOf(target), side, position.board.occupied)].map(makeSquare);
      },
      outcome() {
        const outcome = position.outcome();
        return !outcome ? "none" : outcome.winner ? "checkmate" : "draw";
      },
      readpgn:
        games?.startingPosition &&
        ((movetext) => {
          const [game] = games.parsePgn(pgn.withTags(makeFen(position.toSetup()), movetext, chess960));
          const line = games.startingPosition(game.headers).unwrap();
          return [...game.moves.mainline()].map(({ san }) => {
            const move = readSan(san, line);
            const uci = write(move, line);
            line.play(move);
            return uci;
          });
        }),
      writepgn:
        games?.defaultGame &&
        (() => {
          /** @type {import("chessops/pgn").Game<import("chessops/pgn").PgnNodeData>} */
          const game = games.defaultGame();
          games.setStartingPosition(game.headers, start);
          const line = start.clone();
          let node = game.moves;
          for (const move of played) {
            node.children.push(new games.ChildNode({ san: makeSan(line, move) }));
            [node] = node.children;
            line.play(move);
          }
          return pgn.withoutTags(games.makePgn(game));
        }),
    },
  };
}
