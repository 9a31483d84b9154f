// kokopu's `Position`. It has no counters and no history, so its FEN has four fields and there is no undo.

/**
 * @param {import("./serve.mjs").Load} load
 * @returns {Promise<import("./serve.mjs").Shim>}
 */
export async function connect(load) {
  const { Position } = /** @type {typeof import("kokopu")} */ (await load());
  let position = new Position();
  /** @type {import("kokopu").GameVariant} */
  let variant = "regular";

  return {
    validates: true,
    requests: {
      chess960(on) {
        variant = on === "true" ? "chess960" : "regular";
      },
      position(fen) {
        position = new Position(variant, fen);
        if (!position.isLegal()) throw new Error("illegal position");
      },
      moves: () => position.moves().map((move) => position.uci(move)),
      play(moves) {
        for (const move of moves.split(" ")) position.play(position.uci(move, true));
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
      insufficient: () => position.isDead(),
      san: (move) => position.notation(position.uci(move, true)),
      parse: (san) => position.uci(position.notation(san, true)),
    },
  };
}
