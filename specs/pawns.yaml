# yaml-language-server: $schema=scenario.schema.json
# Articles 3.7.1 to 3.7.3: how pawns move and capture.
format: 1
scenarios:
  - id: pawns/single-step
    title: A pawn steps straight ahead
    article: 3.7.1
    why: It never moves back or sideways, and goes diagonally only to capture.
    fen: 4k3/8/8/8/3P4/8/8/4K3 w - - 0 40
    expect:
      reach: {d4: [d5]}
      illegal: {d4d3: not-a-pawn-move, d4e4: not-a-pawn-move, d4c3: not-a-pawn-move, d4e5: nothing-to-capture}

  - id: pawns/no-capture-ahead
    title: A pawn cannot capture straight ahead
    article: 3.7.1
    why: Two pawns that meet on a file block each other.
    moves: 1. e4 e5
    expect:
      illegal: {e4e5: pawn-blocked}
    then:
      - moves: Nf3
        expect:
          illegal: {e5e4: pawn-blocked}

  - id: pawns/double-step
    title: A pawn's first move may be two squares
    article: 3.7.2
    why: It is a choice, and three squares is too many.
    fen: 4k3/8/8/8/8/8/P2P3P/4K3 w - - 0 40
    expect:
      reach:
        a2: [a3, a4]
        d2: [d3, d4]
        h2: [h3, h4]
      illegal: {d2d5: not-a-pawn-move}

  - id: pawns/double-step-once
    title: No double step after the first move
    article: 3.7.2
    why: A pawn that began with a single step has given up the double one.
    moves: 1. e3 a6
    expect:
      legal: [e4]
      illegal: {e3e5: double-step-not-first-move}

  - id: pawns/double-step-after-capture
    title: A capture uses up the first move
    article: 3.7.2
    why: The pawn has never stepped straight ahead, but it has moved.
    fen: 4k3/8/8/8/8/2n5/1P6/4K3 w - - 0 40
    moves: bxc3 Kd8
    expect:
      reach: {c3: [c4]}
      illegal: {c3c5: double-step-not-first-move}

  - id: pawns/double-step-cannot-jump
    title: A double step cannot jump
    article: 3.7.2
    why: The square that the pawn crosses must be empty, whether the piece there is friend or enemy.
    fen: 4k3/8/8/8/8/1n3N2/1P3P2/4K3 w - - 0 40
    expect:
      illegal: {b2b4: double-step-blocked, f2f4: double-step-blocked, b2b3: pawn-blocked}

  - id: pawns/double-step-cannot-capture
    title: A double step needs an empty square to land on
    article: 3.7.2
    why: With the fourth rank occupied, only the single step is left.
    fen: 4k3/8/8/8/1n3N2/8/1P3P2/4K3 w - - 0 40
    expect:
      reach:
        b2: [b3]
        f2: [f3]
      illegal: [b2b4, f2f4]

  - id: pawns/enemy-home-rank
    title: The enemy's second rank gives no double step
    article: 3.7.2
    why: A pawn on its seventh rank stands where enemy pawns start, but it neither double-steps nor turns round.
    fen: 7k/1P6/8/8/8/8/8/4K3 w - - 0 40
    expect:
      reach: {b7: [b8]}
      illegal: [b7b5, b7b6]

  - id: pawns/captures-both-ways
    title: A pawn captures one square diagonally forward
    article: 3.7.3
    why: It may take on either side, even while the square ahead is blocked.
    fen: 4k3/8/8/2npr3/3P4/8/8/6K1 w - - 0 40
    expect:
      reach: {d4: [c5, e5]}

  - id: pawns/no-capture-backwards
    title: A pawn does not capture backwards or sideways
    article: 3.7.3
    why: The pieces beside it and behind it are safe from it.
    fen: 4k3/8/8/8/2bPn3/2n1p3/8/7K w - - 0 40
    expect:
      reach: {d4: [d5]}
      illegal: [d4c3, d4e3, d4c4, d4e4]

  - id: pawns/no-long-capture
    title: A pawn's first capture is one square too
    article: 3.7.3
    why: The double step has no diagonal form.
    fen: 4k3/8/8/8/1b2n3/8/3P4/7K w - - 0 40
    expect:
      reach: {d2: [d3, d4]}
      illegal: {d2b4: not-a-pawn-move, d2e4: not-a-pawn-move}

  - id: pawns/no-capture-round-the-edge
    title: A rook's pawn captures to one side only
    article: 3.7.3
    why: Nothing lies beyond the a-file. The pawns on the h-file are out of reach on every rank.
    fen: 4k3/8/7p/7p/P6p/7p/8/4K3 w - - 0 40
    expect:
      reach: {a4: [a5]}
      illegal: [a4h5, a4h4, a4h6]

  - id: pawns/no-attack-round-the-edge
    title: A rook's pawn attacks nothing on the far side
    article: 3.1.2
    also: [3.7.3]
    why: The pawns on the a-file neither check the king on the h-file nor keep it from any square there.
    fen: 4k3/8/p7/p7/p6K/p7/8/8 w - - 0 40
    expect:
      check: false
      only: [Kh3, Kh5, Kg3, Kg4, Kg5]

  - id: pawns/attacks-diagonally
    title: A pawn attacks diagonally, not ahead
    article: 3.1.2
    why: The king may stand right in front of an enemy pawn, but not where that pawn could capture.
    fen: 7k/8/8/4p3/8/4K3/8/8 w - - 0 40
    expect:
      legal: [Ke4]
      illegal: {e3d4: king-into-check, e3f4: king-into-check}
    then:
      - moves: Ke4 Kg8
        expect:
          check: false
          legal: [Kxe5, Kd5, Kf5]

  - id: pawns/double-step-attacks-nothing
    title: A double step is no attack
    article: 3.1.2
    why: The pawn could move to e5 if it were empty, but it cannot capture there, so the king is safe.
    fen: 7k/4p3/8/8/4K3/8/8/8 w - - 0 40
    moves: Ke5 Kg8
    expect:
      check: false
      legal: [Ke6]
      illegal: [Kd6, Kf6]

  - id: pawns/blocked-at-home-with-a-capture
    title: A pawn that is blocked on its first square can still capture, and no more
    article: 3.7.3
    also: [3.7.2]
    why: The capture ends on the square of the captured piece. It is no first half of a double step.
    fen: 4k3/8/8/8/8/3pn3/4P3/K7 w - - 0 40
    expect:
      only: [exd3, Ka2, Kb1, Kb2]
