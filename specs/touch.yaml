# yaml-language-server: $schema=scenario.schema.json
# Articles 4.2 to 4.5: what touching a piece commits the player to.
format: 1
scenarios:
  - id: touch/own-piece
    title: A touched piece must move
    article: 4.3.1
    why: The player chooses among its legal moves, and may move nothing else.
    expect:
      touch:
        g1: [Nf3, Nh3]
        e2: [e3, e4]

  - id: touch/first-of-several
    title: The first piece that can move binds
    article: 4.3.1
    why: The bishop has no move, so the knight must move, and the later touch of the pawn changes nothing.
    expect:
      touch:
        g1 e2: [Nf3, Nh3]
        f1 g1 e2: [Nf3, Nh3]

  - id: touch/no-legal-move
    title: Touching a piece that cannot move binds to nothing
    article: "4.5"
    why: There is no penalty, and the player is free.
    expect:
      touch:
        a1: any
        e1: any

  - id: touch/pinned-piece
    title: Only legal moves bind
    article: "4.5"
    also: [4.3.1]
    why: The knight is pinned and cannot move at all. The rook is pinned too, but must move along its pin.
    fen: 4r2k/8/8/b7/8/2N5/4R3/4K3 w - - 0 40
    expect:
      touch:
        c3: any
        e2: [Re3, Re4, Re5, Re6, Re7, Rxe8+]

  - id: touch/in-check
    title: In check, the touched piece must answer it
    article: 4.3.1
    why: The queen has one way to do so, and must take it, whatever it costs. The pawn has none.
    fen: 4r2k/8/8/8/8/8/P7/3QK3 w - - 1 40
    expect:
      touch:
        d1: [Qe2]
        a2: any

  - id: touch/enemy-piece
    title: A touched enemy piece must be taken
    article: 4.3.2
    why: Any piece that can take it will do.
    fen: 4k3/p7/8/3p4/4P3/2N5/8/4K3 w - - 0 30
    expect:
      touch: {d5: [exd5, Nxd5]}

  - id: touch/first-enemy-that-can-be-taken
    title: The first enemy piece that can be taken binds
    article: 4.3.2
    also: ["4.5"]
    why: Nothing reaches a7, and a king is never taken, so those touches count for nothing.
    fen: 4k3/p7/8/1p1p4/4P3/2N5/8/4K3 w - - 0 30
    expect:
      touch:
        a7: any
        e8: any
        a7 b5 d5: [Nxb5]

  - id: touch/en-passant
    title: A touched pawn must be taken en passant
    article: 4.3.2
    also: [3.7.3.1]
    why: The capture lands on d6, but the pawn that it takes is the one on d5.
    moves: 1. e4 Nf6 2. e5 d5
    expect:
      touch:
        d5: [exd6]
        e5 d5: [exd6]

  - id: touch/both-colours
    title: The touched piece must take the touched enemy
    article: 4.3.3
    why: The order of the two touches does not matter when that capture is legal.
    fen: 4k3/p7/8/3p4/4P3/2N5/8/4K3 w - - 0 30
    expect:
      touch:
        c3 d5: [Nxd5]
        d5 c3: [Nxd5]
        e4 d5: [exd5]

  - id: touch/both-colours-no-capture
    title: If that capture is illegal, the first touch binds
    article: 4.3.3
    why: The h-pawn cannot take on d5. Touched first, it must move. Touched second, it is free, and another piece must
      capture.
    fen: 4k3/p7/8/3p4/4P3/2N5/7P/4K3 w - - 0 30
    expect:
      touch:
        h2 d5: [h3, h4]
        d5 h2: [exd5, Nxd5]
        a7 h2: [h3, h4]

  - id: touch/king-then-rook
    title: King, then rook, commits to castling
    article: 4.4.1
    why: The player must castle on the side of the touched rook.
    fen: 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 20
    expect:
      touch:
        e1 h1: [O-O]
        e1 a1: [O-O-O]

  - id: touch/king-alone
    title: Castling is a move of the touched king
    article: 4.3.1
    also: [3.8.2]
    why: A player who has touched only the king may still castle on either side.
    fen: 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 20
    expect:
      touch: {e1: [Kd1, Kd2, Ke2, Kf1, Kf2, O-O, O-O-O]}

  - id: touch/rook-then-king
    title: Rook, then king, rules out that castling
    article: 4.4.2
    why: Castling is a move of the king, and the rook was touched first, so the rook must move.
    fen: 4k3/8/8/8/8/8/7P/4K2R w K - 0 20
    expect:
      touch:
        h1 e1: [Rg1, Rf1]
        h1: [Rg1, Rf1]

  - id: touch/castling-is-illegal
    title: If the castling is illegal, the king must still move
    article: 4.4.3
    why: The rook on f8 bars short castling. Any king move will do, castling on the other side included.
    fen: 4kr2/8/8/8/8/8/8/R3K2R w KQ - 0 20
    expect:
      touch: {e1 h1: [Kd1, Kd2, Ke2, O-O-O]}

  - id: touch/king-cannot-move
    title: If the king has no move either, the player is free
    article: 4.4.3
    why: The rook could move, but it was touched only in order to castle, and is not bound.
    fen: 4k3/8/8/8/8/7b/3PPP2/3QK2R w K - 0 20
    expect:
      touch: {e1 h1: any}

  - id: touch/another-move-is-refused
    title: A move with another piece does not stand
    article: 4.3.1
    also: [4.2.2, 3.10.2]
    why: It breaks Article 4, but it is not an illegal move, so it costs no time. The touch binds for this turn only.
    then:
      - touch: g1
      - play: e4
        expect:
          ruling: refused
          under: 4.3.1
          allowed: [Nf3, Nh3]
          illegal_moves: {white: 0}
          extra_time: {black: 0}
      - moves: Nf3 Nf6
        expect:
          allowed: any

  - id: touch/adjust
    title: "\"I adjust\" frees the touch"
    article: 4.2.1
    why: The player to move may straighten pieces after saying so. Once that is done, a touch binds again.
    then:
      - adjust: white
        expect:
          ruling: stands
          allowed: any
      - touch: g1
        expect:
          allowed: [Nf3, Nh3]

  - id: touch/adjust-too-late
    title: "\"I adjust\" must come first"
    article: 4.2.1
    why: Said after the touch, it takes nothing back.
    then:
      - touch: g1
      - adjust: white
        expect:
          allowed: [Nf3, Nh3]

  - id: touch/adjust-out-of-turn
    title: Only the player to move may adjust
    article: 4.2.1
    why: Black has to wait.
    then:
      - adjust: black
        expect:
          ruling: refused
          under: 4.2.1

  - id: touch/accident
    title: A plain accident binds to nothing
    article: 4.2.2
    why: A sleeve that brushes a piece is no touch.
    then:
      - brush: g1
        expect:
          allowed: any

  - id: touch/objection-in-time
    title: A breach may be claimed before touching a piece
    article: "4.8"
    why: White touched the knight and moved a pawn. Black objects at once, and the knight must move.
    then:
      - touch: g1
      - play: e4
        unnoticed: true
      - object: alone
        expect:
          ruling: corrected
          allowed: [Nf3, Nh3]

  - id: touch/objection-too-late
    title: Touching a piece gives up the objection
    article: "4.8"
    why: Black has begun to reply, so White's move stays.
    then:
      - touch: g1
      - play: e4
        unnoticed: true
      - touch: e7
      - object: alone
        expect:
          ruling: refused
          under: 4.8
          allowed: [e6, e5]
