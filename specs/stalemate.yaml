# yaml-language-server: $schema=scenario.schema.json
# Article 5.2.1: stalemate.
format: 1
scenarios:
  - id: stalemate/queen-too-close
    title: No legal move and no check is a draw
    article: 5.2.1
    why: The queen takes every square from the king without attacking it. Black has not lost.
    fen: 7k/8/5K2/8/8/8/8/6Q1 w - - 0 60
    moves: Qg6
    expect:
      stalemate: true
      checkmate: false
      check: false
      only: []
      ending: stalemate
      result: 1/2-1/2

  - id: stalemate/king-and-pawn
    title: Stalemate in front of a pawn
    article: 5.2.1
    why: The pawn guards the two squares beside the king, and the white king guards the rest.
    fen: 4k3/4P3/3K4/8/8/8/8/8 w - - 0 60
    moves: Ke6
    expect:
      stalemate: true
      checkmate: false

  - id: stalemate/blocked-pawn
    title: A blocked pawn does not lift stalemate
    article: 5.2.1
    why: Black has more than a king, but nothing that can move.
    fen: 7k/8/5K2/p7/P7/8/8/6Q1 w - - 0 60
    moves: Qg6
    expect:
      stalemate: true
      checkmate: false
      only: []

  - id: stalemate/free-pawn
    title: One pawn move is enough
    article: 5.2.1
    why: The king cannot move, but stalemate means that nothing can.
    fen: 7k/8/5KQ1/p7/8/8/8/8 b - - 1 60
    expect:
      stalemate: false
      only: [a4]

  - id: stalemate/only-a-capture
    title: A blocked pawn that can capture lifts stalemate
    article: 5.2.1
    why: The pawn cannot advance, but it can take, and so it must.
    fen: 7k/8/5KQ1/p7/PP6/8/8/8 b - - 1 60
    expect:
      stalemate: false
      only: [axb4]

  - id: stalemate/pinned-piece
    title: Stalemate with a pinned piece
    article: 5.2.1
    also: [3.9.2]
    why: The bishop has squares to go to, but each would uncover the king.
    fen: kb5R/8/1K6/8/8/8/8/8 b - - 1 60
    expect:
      stalemate: true
      checkmate: false
      check: false

  - id: stalemate/pinned-pawn
    title: Stalemate with a pinned pawn
    article: 5.2.1
    also: [3.9.2]
    why: The square ahead of the pawn is empty, but the bishop pins it.
    fen: 7k/5Kp1/8/8/8/8/1BB5/8 b - - 1 60
    expect:
      stalemate: true
      illegal: [g7g6, g7g5]

  - id: stalemate/only-the-player-to-move
    title: Only the player to move can be stalemated
    article: 5.2.1
    why: Black would have no move, but it is White's turn, and White can mate.
    fen: 7k/8/5KQ1/8/8/8/8/8 w - - 2 60
    expect:
      stalemate: false
      legal: [Qg7#]

  - id: stalemate/ten-moves
    title: Stalemate in ten moves
    article: 5.2.1
    why: In Sam Loyd's game Black keeps ten men, and every one is blocked or pinned.
    moves: 1. e3 a5 2. Qh5 Ra6 3. Qxa5 h5 4. Qxc7 Rah6 5. h4 f6 6. Qxd7+ Kf7 7. Qxb7 Qd3 8. Qxb8 Qh7 9. Qxc8 Kg6 10.
      Qe6
    expect:
      stalemate: true
      checkmate: false
      only: []

  - id: stalemate/by-the-capture-of-the-last-piece
    title: Taking the last free piece can stalemate
    article: 5.2.1
    why: The rook offers itself with check. Once it is gone, Black has no move.
    fen: 7k/5Q2/8/8/8/8/r7/6K1 b - - 0 60
    moves: Rg2+ Kxg2
    expect:
      stalemate: true

  - id: stalemate/only-a-promotion
    title: A promotion lifts stalemate
    article: 5.2.1
    also: [3.7.3.3]
    why: The king cannot move, but the pawn has four moves.
    fen: 7k/8/5KQ1/8/8/8/p7/8 b - - 1 60
    expect:
      stalemate: false
      only: [a1=Q, a1=R, a1=B, a1=N]
