// kokopu's `Position`. It has no counters and no history, so its FEN has four fields and there is no undo.

/**
 * @param {import("./serve.mjs").Load} load
 * @param {import("./serve.mjs").Pgn} pgn
 * @returns {Promise<import("./serve.mjs").Shim>}
 */
export async function connect(load, pgn) {
  const { Game, Position, pgnRead, pgnWrite } = /** @type {typeof import("kokopu")} */ (await load());
  let position = new Position();
  if (!position.uci) throw new Error("this version has no UCI notation");
  // Movetext has numbers, so those two requests go by the game so far.
  const initialFen = position.fen();
  let startFen = initialFen;
  /** @type {string[]} */
  let played = [];
  /** @type {import("kokopu").GameVariant} */
  let variant = "regular";

  function gameSoFar() {
    const game = new Game();
    game.initialPosition(new Position(variant, startFen), Number(startFen.split(" ")[5]));
    /** @type {import("kokopu").Node | import("kokopu").Variation} */
    let node = game.mainVariation();
    for (const san of played) node = node.play(san);
    return game;
  }

  /** @param {string} movetext */
  function mainLine(movetext) {
    const number = Number(startFen.split(" ")[5]) + Math.floor((played.length + Number(startFen.includes(" b "))) / 2);
    const fen = position.fen().replace(/\d+$/, String(number));
    const game = pgnRead(pgn.withTags(fen, movetext, variant === "chess960"), 0);
    return game
      .mainVariation()
      .nodes()
      .map((node) => node.positionBefore().uci(node.positionBefore().notation(node.notation())));
  }

  return {
    refuses: "validate",
    requests: {
      chess960(on) {
        variant = on === "true" ? "chess960" : "regular";
      },
      position(fen) {
        // Most games start from the default, which the library builds by other code.
        position = variant === "regular" && fen === initialFen ? new Position() : new Position(variant, fen);
        if (!position.isLegal()) throw new Error("illegal position");
        startFen = fen;
        played = [];
      },
      moves: () => position.moves().map((move) => position.uci(move)),
      play(moves) {
        for (const uci of moves.split(" ")) {
          const move = position.uci(uci, true);
          played.push(position.notation(move));
          position.play(move);
        }
      },
      fen: () => position.fen().split(" ").slice(0, 4),
      legal(move) {
        const [from, to] = /** @type {import("kokopu").Square[]} */ ([move.slice(0, 2), move.slice(2, 4)]);
        // The quick test first, since a refusal by `uci` throws an error that holds the whole FEN.
        if (!position.isMoveLegal(from, to)) return false;
        try {
          return Boolean(position.uci(move, true));
        } catch (error) {
          if (error instanceof Error) throw error; // kokopu's own refusals are not Errors.
          return false;
        }
      },
      check: () => position.isCheck(),
      checkmate: () => position.isCheckmate(),
      stalemate: () => position.isStalemate(),
      insufficient: position.isDead && (() => position.isDead()),
      san: (move) => position.notation(position.uci(move, true)),
      parse: (san) => position.uci(position.notation(san, true)),
      lenient: (text) => position.uci(position.notation(text)),
      describe(uci) {
        const move = position.uci(uci, true);
        const traits = {
          capture: move.isCapture(),
          "en-passant": move.isEnPassant(),
          castling: move.isCastling(),
          promotion: move.isPromotion(),
        };
        return Object.entries(traits).flatMap(([trait, holds]) => (holds ? trait : []));
      },
      attackers: (target) =>
        position.getAttacks(/** @type {import("kokopu").Square} */ (target.slice(0, 2)), target[3] === "w" ? "w" : "b"),
      null() {
        if (!position.playNullMove()) throw new Error("no null move is allowed here");
      },
      readpgn: mainLine,
      writepgn: pgnWrite && (() => pgn.withoutTags(pgnWrite(gameSoFar()))),
    },
  };
}
