// js-chess-engine 1.x and 2.x. Status is read from `exportJson()`, not from what `move()` returns.

/**
 * @param {import("./serve.mjs").Load} load
 * @returns {Promise<import("./serve.mjs").Shim>}
 */
export async function connect(load) {
  const { Game } = await load();
  let game = new Game();
  /** @type {any} */
  let exported = null;
  const status = () => (exported ??= game.exportJson());

  // The library promotes to a queen, and its manual has the caller swap that for another piece. So a pawn's move
  // to an end rank, which 1.x lists once and 2.x four times, stands for all four choices.
  /** @param {Record<string, string[]>} targetsByOrigin */
  function moves(targetsByOrigin) {
    const list = [];
    for (const [from, targets] of Object.entries(targetsByOrigin)) {
      const promotes = targets.some((to) => /[18]$/.test(to)) && /p/i.test(status().pieces[from]);
      const choices = promotes ? ["q", "r", "b", "n"] : [""];
      for (const to of promotes ? new Set(targets) : targets) {
        for (const choice of choices) list.push((from + to).toLowerCase() + choice);
      }
    }
    return list;
  }

  /** @param {string} move */
  function make(move) {
    const [from, to, piece] = [move.slice(0, 2).toUpperCase(), move.slice(2, 4).toUpperCase(), move[4]];
    exported = null;
    game.move(from, to);
    if (piece && piece !== "q") game.setPiece(to, to.endsWith("8") ? piece.toUpperCase() : piece);
  }

  return {
    requests: {
      position(fen) {
        game = new Game(fen);
        exported = null;
      },
      moves: () => moves(game.moves()),
      from(square) {
        const found = game.moves(square.toUpperCase());
        // 1.x gives the targets alone.
        return moves(Array.isArray(found) ? { [square.toUpperCase()]: found } : found);
      },
      play(line) {
        for (const move of line.split(" ")) make(move);
      },
      fen: () => game.exportFEN(),
      check: () => status().check,
      checkmate: () => status().checkMate,
      stalemate: () => status().staleMate ?? (status().isFinished && !status().checkMate),
    },
  };
}
