# yaml-language-server: $schema=scenario.schema.json
# Articles 3.9.2 and 3.1.3: pieces that shield their king.
format: 1
scenarios:
  - id: pins/knight
    title: A pinned knight cannot move at all
    article: 3.9.2
    why: Every knight move leaves the line, so every one uncovers the king.
    moves: 1. d4 e6 2. Nc3 Bb4
    expect:
      reach: {c3: []}
      illegal: {c3e4: exposes-king, c3b1: exposes-king, c3b5: exposes-king}

  - id: pins/rook-on-a-file
    title: A pinned rook moves along the pin
    article: 3.9.2
    why: It may go back, go forward or take the pinning piece, since the king stays covered.
    fen: 7k/4r3/8/8/4R3/8/8/4K3 w - - 0 40
    expect:
      reach: {e4: [e2, e3, e5, e6, e7]}
      illegal: {e4h4: exposes-king}

  - id: pins/rook-on-a-rank
    title: A pin along a rank
    article: 3.9.2
    why: Pins work sideways too. The rook keeps to the fourth rank.
    fen: 7k/8/8/8/K2R2q1/8/8/8 w - - 0 40
    expect:
      reach: {d4: [b4, c4, e4, f4, g4]}
      illegal: {d4d8: exposes-king}

  - id: pins/rook-on-a-diagonal
    title: A rook pinned on a diagonal cannot move
    article: 3.9.2
    why: No rook move stays on the diagonal.
    fen: 7k/8/8/b7/8/2R5/8/4K3 w - - 0 40
    expect:
      only: [Kd1, Kd2, Ke2, Kf1, Kf2]

  - id: pins/bishop-on-a-diagonal
    title: A pinned bishop keeps one diagonal
    article: 3.9.2
    why: It may slide along the pin and take the queen, but may not use its other diagonal.
    fen: 6k1/8/8/q7/8/2B5/8/4K3 w - - 0 40
    expect:
      reach: {c3: [d2, b4, a5]}
      illegal: {c3d4: exposes-king, c3b2: exposes-king}

  - id: pins/bishop-on-a-file
    title: A bishop pinned on a file cannot move
    article: 3.9.2
    why: No bishop move stays on the file.
    fen: 4r2k/8/8/8/8/4B3/8/4K3 w - - 0 40
    expect:
      only: [Kd1, Kd2, Ke2, Kf1, Kf2]

  - id: pins/queen
    title: A pinned queen keeps one line
    article: 3.9.2
    why: Of her four lines, only the one between her king and the bishop is left.
    fen: 6k1/8/8/8/7b/8/5Q2/4K3 w - - 0 40
    expect:
      reach: {f2: [g3, h4]}

  - id: pins/pawn-on-a-file
    title: A pawn pinned on its file may advance
    article: 3.9.2
    why: One step or two, it still shields the king. A capture would leave the file.
    fen: 4r2k/8/8/8/8/3p4/4P3/4K3 w - - 0 40
    expect:
      reach: {e2: [e3, e4]}
      illegal: {e2d3: exposes-king}

  - id: pins/pawn-on-a-diagonal
    title: A pawn pinned on a diagonal may take only the pinning piece
    article: 3.9.2
    why: Advancing, or capturing on the other side, would uncover the king.
    fen: 7k/8/8/8/8/2b1p3/3P4/4K3 w - - 0 40
    expect:
      reach: {d2: [c3]}
      illegal: {d2d3: exposes-king, d2d4: exposes-king, d2e3: exposes-king}

  - id: pins/pawn-on-a-rank
    title: A pawn pinned on a rank cannot move
    article: 3.9.2
    why: Every pawn move leaves its rank.
    fen: 7k/8/8/8/8/4p3/K2P3r/8 w - - 0 40
    expect:
      reach: {d2: []}
      illegal: {d2d3: exposes-king, d2d4: exposes-king, d2e3: exposes-king}

  - id: pins/two-shields
    title: Two pieces on the line are both free
    article: 3.9.2
    why: Either knight may leave. The one that stays is then pinned.
    fen: 4r2k/8/8/8/4N3/8/4N3/4K3 w - - 0 40
    expect:
      legal: [N4c3, N2c3]
    then:
      - moves: Nc5 Kg8
        expect:
          illegal: {e2c3: exposes-king}

  - id: pins/enemy-piece-on-the-line
    title: An enemy piece on the line breaks the pin
    article: 3.9.2
    why: Black's own pawn closes the file, so the knight is free.
    fen: 4r2k/8/4p3/8/8/8/4N3/4K3 w - - 0 40
    expect:
      reach: {e2: [c1, c3, d4, f4, g3, g1]}

  - id: pins/wrong-kind-of-piece
    title: Only a piece that moves along the line can pin
    article: 3.9.2
    why: A bishop on the file and a rook on the diagonal threaten the king with nothing.
    fen: 4b2k/8/8/r7/8/2N5/4N3/4K3 w - - 0 40
    expect:
      legal: [Nd4, Nb1]

  - id: pins/to-the-queen
    title: A pin against the queen binds nobody
    article: 3.10.1
    why: The Laws protect only the king. Moving the knight loses the queen, but is legal.
    moves: 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5
    expect:
      legal: [Ne4, Nh5]

  - id: pins/cannot-answer-check
    title: A pinned piece cannot leave its line to answer a check
    article: 3.9.2
    why: The rook could take the checking knight, but would uncover the bishop.
    fen: 7k/8/8/b7/8/2R2n2/8/4K3 w - - 1 40
    expect:
      only: [Kd1, Ke2, Kf1, Kf2]
      illegal: [c3f3]

  - id: pins/cannot-switch-lines
    title: A pinned piece cannot swap one shield for another
    article: 3.9.2
    why: The bishop is pinned on the diagonal. Blocking the check on the file would open that diagonal.
    fen: 4r2k/8/8/b7/8/8/3B4/4K3 w - - 1 40
    expect:
      only: [Kd1, Kf1, Kf2]
      illegal: [d2e3, d2a5]

  - id: pins/pinned-piece-checks
    title: A pinned piece still gives check
    article: 3.9.1
    also: [3.1.3]
    why: The knight could never really take the king, because it shields its own. It is check all the same.
    fen: 4k3/8/8/4n3/8/5K2/8/4R3 w - - 0 40
    expect:
      check: true
      illegal: {e1e2: leaves-king-in-check}

  - id: pins/pinned-piece-guards
    title: A pinned piece still guards its squares
    article: 3.1.3
    why: The knight cannot move, yet the white king may not step to a square that it attacks.
    fen: 4k3/8/8/4n3/8/8/5K2/4R3 w - - 0 40
    expect:
      illegal: {f2f3: king-into-check}
      legal: [Kg3]

  - id: pins/pinned-piece-protects
    title: A pinned piece still protects
    article: 3.1.3
    why: The pawn on d4 is protected only by the pinned rook, and the king still may not take it.
    fen: 7k/8/8/8/2Kp3r/8/8/7R w - - 0 40
    expect:
      illegal: {c4d4: king-into-check}

  - id: pins/eight-at-once
    title: Eight pins at once
    article: 3.9.2
    why: Each piece round the king is pinned by a different attacker, and none can move along its pin.
    fen: k3r3/1b5b/8/3PNP2/r2BKB1q/3RNR2/8/1q2q2q w - - 0 80
    expect:
      stalemate: true
      only: []
