# yaml-language-server: $schema=scenario.schema.json
# Articles 1 and 2: the board, the initial position and whose turn it is.
format: 1
scenarios:
  - id: board/initial-position
    title: The initial position
    article: "2.3"
    also: ["2.2", "1.1"]
    why: Each player starts with a king, a queen, two rooks, two bishops, two knights and eight pawns. The queens face
      each other on the d-file.
    expect:
      fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
      check: false
      checkmate: false
      stalemate: false

  - id: board/square-colours
    title: Each player has a light square on the right
    article: "2.1"
    why: The colours alternate, and the near right corner is light for both players. So each queen starts on her own
      colour.
    expect:
      squares: {h1: light, a8: light, a1: dark, h8: dark, d1: light, d8: dark, e4: light, d4: dark}

  - id: board/twenty-first-moves
    title: White has twenty first moves
    article: 3.10.1
    why: Each pawn may go one square or two, and each knight has two squares. Every other piece is shut in.
    expect:
      only: [a3, a4, b3, b4, c3, c4, d3, d4, e3, e4, f3, f4, g3, g4, h3, h4, Na3, Nc3, Nf3, Nh3]

  - id: board/white-starts
    title: White moves first
    article: "1.2"
    why: Black's pieces cannot move until White has made a move.
    expect:
      legal: [e4]
      illegal: {e7e5: not-your-turn, g8f6: not-your-turn}

  - id: board/turns-alternate
    title: The players take turns
    article: "1.2"
    also: ["1.3"]
    why: As soon as a move is made, the turn goes to the other player. Nobody moves twice running.
    moves: e4
    expect:
      legal: [e5]
      illegal: {d2d4: not-your-turn}
    then:
      - moves: e5
        expect:
          legal: [d4]
          illegal: {d7d5: not-your-turn}

  - id: board/no-passing
    title: A player may not pass
    article: "1.2"
    why: Black would like to stand still and hold the pawn back, but must move, and the only move lets the white king
      through.
    fen: 4k3/4P3/3K4/8/8/8/8/8 b - - 0 60
    expect:
      only: [Kf7]
      illegal: {e8e8: pass}

  - id: board/empty-square
    title: A move needs a piece
    article: 3.10.2
    why: Nothing stands on e4, and the pawn has left e2 once it has moved.
    expect:
      illegal: {e4e5: no-piece}
    then:
      - moves: e3 e6
        expect:
          illegal: {e2e4: no-piece}

  - id: board/files-ranks-diagonals
    title: Files, ranks and diagonals end at the edge
    article: "2.4"
    also: ["3.4"]
    why: From a corner there run one file, one rank and one diagonal, of seven squares each. None of them wraps round
      the board.
    fen: 8/8/8/1k6/8/8/4K3/7Q w - - 0 40
    expect:
      reach: {h1: [h2, h3, h4, h5, h6, h7, h8, g1, f1, e1, d1, c1, b1, a1, g2, f3, e4, d5, c6, b7, a8]}

  - id: board/own-piece-on-target
    title: No piece may land on one of its own side
    article: "3.1"
    why: A player cannot capture or displace their own pieces, whichever piece moves.
    expect:
      illegal: {a1a2: own-piece-on-target, b1d2: own-piece-on-target, c1d2: own-piece-on-target,
        d1e2: own-piece-on-target, e1e2: own-piece-on-target}

  - id: board/capture-removes-the-piece
    title: A capture removes the piece in the same move
    article: 3.1.1
    why: The capturing piece takes the place of its victim, and nothing else on the board changes.
    moves: 1. e4 d5 2. exd5 Qxd5
    expect:
      fen: rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3

  - id: board/capture-is-optional
    title: Nobody has to capture
    article: 3.10.1
    why: Unlike in draughts, a capture is one choice among the legal moves.
    moves: 1. e4 d5
    expect:
      legal: [exd5, e5, Nc3, a3]

  - id: board/most-moves
    title: A position with 218 legal moves
    article: 3.10.1
    why: No position is known to have more. A move list with room for 128 or 200 moves overflows here.
    fen: R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 120
    expect:
      perft: {1: 218}
