# yaml-language-server: $schema=../../specs/scenario.schema.json
# Positions modelled on public bug reports against chess programs. The oracle must have none of these faults.
format: 1
scenarios:
  - id: reported/ep-rank-pin
    title: En passant that opens the rank is illegal
    article: 3.9.2
    why: See https://github.com/chesskit-app/chesskit-swift/issues/18
    fen: 8/8/8/8/1k2p2R/8/3P4/6K1 w - - 0 1
    moves: d2d4
    expect:
      illegal: [e4d3]
      legal: [e4e3]
      fen: 8/8/8/8/1k1Pp2R/8/8/6K1 b - - 0 1
  - id: reported/ep-only-evasion
    title: En passant can be the one answer to a check
    article: 3.7.3.1
    why: See https://github.com/douglasbagnall/p4wn/issues/2
    fen: 8/8/p7/k1K5/p7/8/1P6/8 w - - 0 1
    moves: b2b4
    expect:
      legal: [a4b3]
      perft: {1: 1}
      check: true
      checkmate: false
  - id: reported/pawn-wraps-board-edge
    title: The a-file and the h-file are not neighbours
    article: 3.7.3
    why: See https://github.com/fruffers/chessGame/issues/12
    fen: 4k3/7p/8/P7/P7/8/8/4K3 b - - 0 1
    moves: h7h5
    expect:
      illegal: [a5h6, a5h5, a4h5]
      perft: {1: 6}
      fen: 4k3/8/8/P6p/P7/8/8/4K3 w - - 0 2
  - id: reported/ep-stale-square
    title: The chance of en passant lasts one move
    article: 3.7.3.2
    why: See https://github.com/thomasahle/sunfish/issues/38
    fen: 4k3/5p2/8/6P1/8/8/8/4K3 b - - 0 1
    moves: f7f5 e1d1 e8d8
    expect:
      illegal: [g5f6]
      fen: 3k4/8/8/5pP1/8/8/8/3K4 w - - 2 3
  - id: reported/castle-b1-attacked
    title: An attack on b1 does not bar long castling
    article: 3.8.2.2
    why: See https://github.com/grzegorz103/ngx-chess-board/issues/227
    fen: 1r2k3/8/8/8/8/8/8/R3K3 w Q - 0 1
    expect:
      legal: [e1c1]
  - id: reported/castle-out-of-pawn-check
    title: A pawn's check bars castling
    article: 3.8.2.2
    why: See https://github.com/thomasahle/sunfish/issues/66
    fen: 4k3/8/8/8/8/8/5p2/R3K3 w Q - 0 1
    expect:
      illegal: [e1c1]
      check: true
  - id: reported/castle-through-attack
    title: The king may not cross or reach an attacked square
    article: 3.8.2.2
    why: See https://github.com/x4nth055/pythoncode-tutorials/issues/143
    fen: 4k3/8/7b/1b6/8/8/8/R3K2R w KQ - 0 1
    expect:
      illegal: [e1g1, e1c1]
      check: false
  - id: reported/castle-rook-captured
    title: A rook taken by the king takes its right with it
    article: 3.8.2
    why: See https://github.com/romstad/Chess.jl/pull/28
    fen: 8/8/8/8/8/8/1k6/R3K2R b KQ - 0 1
    moves: b2a1
    expect:
      illegal: [e1c1]
      legal: [e1g1]
      fen: 8/8/8/8/8/8/8/k3K2R w K - 0 2
  - id: reported/c960-rook-was-shield
    title: In Chess960 the castling rook may have been a shield
    article: II.3
    why: See https://github.com/yo35/kokopu/issues/29
    variant: chess960
    fen: Qr1k4/8/8/8/8/8/8/6K1 b b - 0 1
    expect:
      illegal: [d8b8]
      check: false
  - id: reported/promotion-queen-only
    title: A pawn has four promotions on each square
    article: 3.7.3.3
    why: See https://github.com/timburgan/timburgan/issues/39708
    fen: 1n6/P7/7k/8/8/8/8/K7 w - - 0 1
    expect:
      legal: [a7a8q, a7a8r, a7a8b, a7a8n, a7b8q, a7b8r, a7b8b, a7b8n]
      illegal: [a7a8, a7b8]
      perft: {1: 11}
  - id: reported/king-retreats-along-ray
    title: A king cannot step back along the checking line
    article: 3.9.2
    why: See https://github.com/benjaminfisher/Web-Chess/issues/3
    fen: 7k/7p/2b5/8/4K3/8/8/8 w - - 0 1
    expect:
      illegal: [e4f3, e4d5]
      check: true
      perft: {1: 6}
  - id: reported/double-check-non-king-reply
    title: Only the king can answer a double check
    article: 3.9.2
    why: See https://github.com/venil7/reason-chess/issues/4
    fen: 4k3/6b1/8/8/r3N3/8/8/4R1K1 w - - 0 1
    moves: e4f6
    expect:
      illegal: [g7f6, a4e4]
      check: true
      perft: {1: 3}
  - id: reported/stalemate-called-mate
    title: No move and no check is stalemate
    article: 5.2.1
    why: See https://github.com/carlini/regex-chess/issues/3
    fen: 7k/8/5K2/p7/P7/8/8/6Q1 w - - 0 1
    moves: g1g6
    expect:
      stalemate: true
      checkmate: false
      check: false
      perft: {1: 0}
  - id: reported/undo-loses-castling-right
    title: Taking back castling restores the right
    article: 3.8.2.1
    why: See https://github.com/SebLague/Chess-Coding-Adventure/issues/4
    fen: r3k3/8/8/8/8/8/8/4K2R w Kq - 7 20
    moves: e1g1
    expect:
      fen: r3k3/8/8/8/8/8/8/5RK1 b q - 8 20
    then:
      - undo: 1
        expect:
          fen: r3k3/8/8/8/8/8/8/4K2R w Kq - 7 20
  - id: reported/rep-illegal-ep-counted
    title: An illegal en passant capture does not tell positions apart
    article: 9.2.3.1
    why: See https://github.com/cutechess/cutechess/issues/817
    fen: 4k3/8/8/8/4p3/8/3P4/K3R3 w - - 0 1
    moves: d2d4 e8e7 a1b1 e7e8 b1a1 e8e7 a1b1 e7e8 b1a1
    expect:
      threefold: true
  - id: reported/rep-legal-ep-ignored
    title: A legal en passant capture tells positions apart
    article: 9.2.3.1
    why: See https://github.com/lichess-org/scalachess/pull/56
    fen: 4k3/8/8/8/4p3/8/3P4/K7 w - - 0 1
    moves: d2d4 e8e7 a1b1 e7e8 b1a1 e8e7 a1b1 e7e8 b1a1
    expect:
      threefold: false
  - id: reported/rep-castling-rights-ignored
    title: A lost castling right tells positions apart
    article: 9.2.3.2
    why: See https://github.com/bhlangonijr/chesslib/issues/39
    fen: 4k3/8/8/8/8/8/8/4K2R w K - 0 1
    moves: h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1 d8e8
    expect:
      threefold: false
  - id: reported/rep-start-not-counted
    title: The set-up position is the first occurrence
    article: "9.2"
    why: See https://github.com/lichess-org/lila/issues/7009
    fen: 6k1/8/8/8/8/8/R7/1K6 w - - 0 1
    moves: a2a3 g8h8 a3a2 h8g8 a2a3 g8h8 a3a2 h8g8
    expect:
      threefold: true
      fivefold: false
  - id: reported/rep-flag-sticks
    title: A repetition is over once the position changes
    article: 9.2.2
    why: See https://github.com/jhlywa/chess.js/issues/144
    fen: 6k1/8/8/8/8/8/R7/1K6 w - - 0 1
    moves: a2a3 g8h8 a3a2 h8g8 a2a3 g8h8 a3a2 h8g8 a2b2
    expect:
      threefold: false
  - id: reported/fifty-beats-mate
    title: Mate on the hundredth half-move wins
    article: 5.1.1
    why: See https://github.com/PGG106/Alexandria/issues/213
    fen: 7k/8/6K1/8/8/8/8/R7 w - - 99 80
    moves: a1a8
    expect:
      checkmate: true
      fifty: false
  - id: reported/clock-reset-by-castling
    title: Castling does not restart the fifty moves
    article: "9.3"
    why: See https://github.com/cutechess/cutechess/pull/350
    fen: r3k3/8/8/8/8/8/8/4K2R w Kq - 98 70
    moves: e1g1 a8a7
    expect:
      fifty: true
      fen: 4k3/r7/8/8/8/8/8/5RK1 w - - 100 71
  - id: reported/clock-not-reset
    title: A capture and a pawn move restart the fifty moves
    article: "9.3"
    why: See https://github.com/mlang/chessIO/issues/2
    fen: 4k3/7p/8/8/n7/8/8/R3K3 w - - 99 70
    moves: a1a4 h7h6
    expect:
      fifty: false
      fen: 4k3/8/7p/8/R7/8/8/4K3 w - - 0 71
  - id: reported/clock-half-moves-as-moves
    title: Seventy-five half-moves are neither limit
    article: "9.3"
    why: See https://github.com/notnil/chess/pull/17
    fen: 4k3/8/8/8/8/8/8/R3K3 w - - 74 60
    moves: a1a2
    expect:
      fifty: false
      seventyfive: false
  - id: reported/opposite-bishops-called-draw
    title: Bishops on unlike colours can mate
    article: 5.2.2
    why: See https://github.com/bhlangonijr/chesslib/issues/33
    fen: 2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1
    expect:
      insufficient: false
  - id: reported/dead-pawn-wall
    title: A locked wall of pawns is dead
    article: 5.2.2
    why: See https://github.com/lichess-org/lila/issues/4514
    fen: 8/1k6/8/1p1p1p1p/1P1P1P1P/8/6K1/8 w - - 0 1
    expect:
      insufficient: false
      stalemate: false
      dead: true
  - id: reported/timeout-against-bare-king
    title: A flag that falls against a bare king draws
    article: "6.9"
    why: See https://github.com/cutechess/cutechess/issues/710
    fen: 8/8/2k5/8/8/8/5Q2/6K1 w - - 0 1
    expect:
      insufficient: false
    then:
      - flag: white
        expect:
          result: 1/2-1/2
  - id: reported/san-pinned-twin
    title: A pinned piece is no rival in SAN
    article: PGN.8.2.3.4
    why: See https://github.com/bhlangonijr/chesslib/issues/38
    fen: k3r3/8/8/8/8/8/4N3/1N2K3 w - - 0 1
    expect:
      san: {b1c3: Nc3}
      illegal: [e2c3]
  - id: reported/san-three-pieces
    title: Three queens can need both file and rank
    article: PGN.8.2.3.4
    why: See https://github.com/Disservin/chess-library/commit/39f5283acf57f7d1215e67835b05464a894187a0
    fen: 8/7k/8/8/8/Q7/8/Q1Q1K3 w - - 0 1
    expect:
      san: {a1b2: Qa1b2, a3b2: Q3b2, c1b2: Qcb2}
  - id: reported/san-b-pawn-capture
    title: A small b is a pawn and a capital B a bishop
    article: PGN.8.2.3
    why: See https://github.com/niklasf/chessops/issues/14
    fen: 4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1
    expect:
      san: {b2c3: bxc3, d2c3: Bxc3}
  - id: reported/fen-waiting-side-in-check
    title: The player who has just moved cannot be in check
    article: 3.10.3
    why: See https://github.com/jhlywa/chess.js/issues/558
    fen: 7k/8/8/8/8/8/1B6/4K3 w - - 0 1
    expect:
      valid: false
