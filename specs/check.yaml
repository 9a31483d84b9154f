# yaml-language-server: $schema=scenario.schema.json
# Article 3.9: check, and the ways out of it.
format: 1
scenarios:
  - id: check/by-each-line-piece
    title: Rook, bishop and queen check along an open line
    article: 3.9.1
    also: [3.1.2]
    why: The king is in check when an enemy piece could capture on its square, from however far.
    fen: 4r2k/8/8/8/8/8/8/4K3 w - - 1 40
    expect:
      check: true
    then:
      - fen: 7k/p7/8/b7/8/8/8/4K3 w - - 1 40
        expect:
          check: true
      - fen: 7k/8/8/8/7q/8/8/4K3 w - - 1 40
        expect:
          check: true

  - id: check/line-is-closed
    title: No check through another piece
    article: 3.9.1
    why: A piece of either colour on the line shields the king.
    fen: 4r2k/8/8/b3p3/8/2P5/8/4K3 w - - 1 40
    expect:
      check: false

  - id: check/by-a-pawn
    title: A pawn checks diagonally forward only
    article: 3.9.1
    why: From the diagonal in front it gives check. Once it has passed the king, it does not.
    fen: 7k/8/8/3p4/4K3/8/8/8 w - - 0 40
    expect:
      check: true
    then:
      - fen: 7k/8/8/8/4K3/3p4/8/8 w - - 0 40
        expect:
          check: false

  - id: check/three-ways-out
    title: Capture, block or move away
    article: 3.9.2
    why: These are the only answers to a check. The bishop can take the rook, the knight can step between, and the
      king can leave the file.
    fen: 4r2k/8/8/1B6/8/8/P7/4K1N1 w - - 1 40
    expect:
      check: true
      only: [Bxe8, Be2, Ne2, Kd1, Kd2, Kf1, Kf2]
      illegal: {a2a3: leaves-king-in-check}

  - id: check/only-capture
    title: The checking piece must be taken
    article: 3.9.2
    why: The king is shut in and nothing can step between, so the capture is forced.
    fen: 6k1/8/8/B7/8/8/5PPP/4r1K1 w - - 1 40
    expect:
      only: [Bxe1]
      checkmate: false

  - id: check/only-block
    title: The check must be blocked
    article: 3.9.2
    why: The king is shut in and the rook is out of reach. One bishop move saves the game.
    fen: 7k/8/8/8/2B5/8/5PPP/r5K1 w - - 1 40
    expect:
      only: [Bf1]
      checkmate: false

  - id: check/only-flight
    title: The king must move
    article: 3.9.2
    why: Nothing can capture or block, but h2 is free.
    fen: 6k1/8/8/8/8/7P/5PP1/r5K1 w - - 1 40
    expect:
      only: [Kh2]
      checkmate: false

  - id: check/knight-cannot-be-blocked
    title: A knight's check cannot be blocked
    article: 3.9.2
    also: ["3.6"]
    why: A knight has no line to close. Putting a piece next to the king changes nothing.
    fen: 6k1/8/8/8/8/5n2/R7/4K3 w - - 1 40
    expect:
      only: [Kd1, Kf1, Ke2, Kf2]
      illegal: {a2e2: leaves-king-in-check, a2f2: leaves-king-in-check}

  - id: check/block-by-double-step
    title: A double step can block a check
    article: 3.9.2
    also: [3.7.2]
    why: The b-pawn needs two squares to reach the diagonal, and the c-pawn one. Going too far is no better than
      stopping short.
    fen: 6k1/8/8/b7/8/8/1PP5/4K3 w - - 1 40
    expect:
      legal: [b4, c3]
      illegal: {b2b3: leaves-king-in-check, c2c4: leaves-king-in-check}

  - id: check/block-on-a-castling-square
    title: A block on c1 or g1 is no castling
    article: 3.9.2
    also: [3.8.2.2]
    why: A king in check may not castle, but any other piece may go to the square where it would have landed.
    fen: 7k/8/8/8/8/8/2R5/r3K3 w - - 1 40
    expect:
      only: [Rc1, Kd2, Ke2, Kf2]
    then:
      - fen: 4k2R/8/7n/8/8/8/8/K7 b - - 1 40
        expect:
          only: [Ng8, Kd7, Ke7, Kf7]

  - id: check/no-block-behind-the-king
    title: A block must stand between attacker and king
    article: 3.9.2
    why: A piece on the same line, but behind the king or behind the attacker, shields nothing.
    fen: 7k/R7/4r3/8/4K3/8/R7/8 w - - 1 40
    expect:
      illegal: {a2e2: leaves-king-in-check, a7e7: leaves-king-in-check}

  - id: check/no-counter-check
    title: Giving check is no answer to check
    article: 3.9.2
    why: Even a move that would mate is illegal while the mover's own king stays attacked.
    fen: 6k1/5ppp/8/8/8/2b5/8/1R2K3 w - - 1 40
    expect:
      illegal: {b1b8: leaves-king-in-check}

  - id: check/cross-check
    title: A block may give check itself
    article: 3.9.2
    why: The rook closes the diagonal and attacks the black king in the same move.
    fen: 2k5/8/8/b7/8/7R/8/4K3 w - - 1 40
    moves: Rc3+
    expect:
      check: true
      legal: [Bxc3+, Bc7]

  - id: check/retreat-along-the-diagonal
    title: The king cannot retreat along the checking diagonal
    article: 3.9.2
    why: The king seems to hide f3 from the bishop, but once it steps there nothing is in the way.
    fen: 7k/7p/2b5/8/4K3/8/8/8 w - - 1 40
    expect:
      check: true
      only: [Kd3, Kd4, Ke3, Ke5, Kf4, Kf5]
      illegal: [e4f3, e4d5]

  - id: check/retreat-along-the-file
    title: The king cannot retreat along the checking file
    article: 3.9.2
    why: The rook's attack runs through the square that the king leaves.
    fen: 4r2k/8/8/8/4K3/8/8/8 w - - 1 40
    expect:
      only: [Kd3, Kd4, Kd5, Kf3, Kf4, Kf5]
      illegal: [e4e3, e4e5]

  - id: check/retreat-along-the-rank
    title: The king cannot capture its way along the checking rank
    article: 3.9.2
    why: The knight behind the king is protected by the queen, through the king itself.
    fen: 7k/8/8/8/q3Kn2/8/8/8 w - - 1 40
    expect:
      only: [Ke3, Ke5, Kf3, Kf5]
      illegal: [e4f4]

  - id: check/protected-checker
    title: The king may take a checking piece only if it is unprotected
    article: 3.9.2
    why: Alone, the queen can be taken. With a bishop behind her she cannot.
    fen: 6k1/8/8/8/8/8/4q3/4K3 w - - 1 40
    expect:
      only: [Kxe2]
    then:
      - fen: 6k1/8/8/1b6/8/8/4q3/4K1N1 w - - 1 40
        expect:
          only: [Nxe2]
          illegal: [e1e2]

  - id: check/protected-by-the-king
    title: A king protects its pieces too
    article: 3.9.2
    why: Taking the rook would put the two kings side by side.
    fen: 8/8/8/8/8/4k3/4r3/4K3 w - - 1 40
    expect:
      only: [Kd1, Kf1]
      illegal: [e1e2]

  - id: check/discovered
    title: A discovered check
    article: 3.9.1
    why: The piece that gives check need not be the one that moved. The knight opens the rook's file.
    fen: 4k3/8/8/8/4N3/8/8/4R1K1 w - - 0 40
    moves: Nc3+
    expect:
      check: true
      only: [Kd7, Kd8, Kf7, Kf8]

  - id: check/discovered-by-the-king
    title: A king move can uncover a check
    article: 3.9.1
    why: A king never checks by itself, but it can step out of its own rook's way.
    fen: 4k3/8/8/8/8/4K3/8/4R3 w - - 0 40
    moves: Kd3+
    expect:
      check: true

  - id: check/double-check
    title: Only the king can answer a double check
    article: 3.9.2
    why: The knight could be taken and the rook's line blocked, but no one move does both.
    fen: 4k3/6b1/8/8/r3N3/8/8/4R1K1 w - - 0 40
    moves: Nf6+
    expect:
      check: true
      only: [Kd8, Kf7, Kf8]
      illegal: {g7f6: leaves-king-in-check, a4e4: leaves-king-in-check}

  - id: check/double-check-two-lines
    title: A double check by two line pieces
    article: 3.9.2
    why: The queen could take the bishop or block either line. None of that helps.
    fen: 4k3/8/1q6/8/8/8/4B3/4R2K w - - 0 40
    moves: Bb5+
    expect:
      only: [Kd8, Kf7, Kf8]
      illegal: [b6b5, b6c6, b6e6, b6e3]

  - id: check/double-check-king-captures
    title: The king may capture its way out of a double check
    article: 3.9.2
    why: Taking one checking piece also takes the king off the line of the other.
    fen: 4k3/8/4B3/8/8/8/8/4R1K1 w - - 0 40
    moves: Bd7+
    expect:
      only: [Kxd7, Kd8, Kf7, Kf8]
