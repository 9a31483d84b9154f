# yaml-language-server: $schema=scenario.schema.json
# Articles 3.7.3.3 to 3.7.3.5: promotion.
format: 1
scenarios:
  - id: promotion/four-choices-by-push
    title: A pawn promotes to a queen, a rook, a bishop or a knight
    article: 3.7.3.3
    why: Each choice is a move of its own.
    fen: 8/4P3/8/8/8/k7/8/7K w - - 0 50
    expect:
      only: [e8=Q, e8=R, e8=B, e8=N, Kg1, Kg2, Kh2]

  - id: promotion/four-choices-by-capture
    title: A capture on the last rank promotes too
    article: 3.7.3.3
    why: Three squares and four pieces make twelve moves for one pawn.
    fen: 3n1n2/4P3/8/8/8/k7/8/7K w - - 0 50
    expect:
      only: [e8=Q, e8=R, e8=B, e8=N, exd8=Q, exd8=R, exd8=B, exd8=N, exf8=Q, exf8=R, exf8=B, exf8=N, Kg1, Kg2, Kh2]

  - id: promotion/on-the-edge
    title: A rook's pawn has eight promotions at most
    article: 3.7.3.3
    why: It can push or capture inwards, with all four choices each way.
    fen: 1n6/P7/7k/8/8/8/8/K7 w - - 0 50
    expect:
      only: [a8=Q, a8=R, a8=B, a8=N, axb8=Q, axb8=R, axb8=B, axb8=N, Ka2, Kb1, Kb2]

  - id: promotion/compulsory
    title: Promotion is compulsory
    article: 3.7.3.3
    why: A pawn cannot reach the last rank and stay a pawn, so a move that names no piece is not a move.
    fen: 3n4/4P3/8/8/8/k7/8/7K w - - 0 50
    expect:
      illegal: {e7e8: promotion-missing, e7d8: promotion-missing}

  - id: promotion/never-king-or-pawn
    title: No promotion to a king or a pawn
    article: 3.7.3.3
    why: The choice is among the four other pieces.
    fen: 8/4P3/8/8/8/k7/8/7K w - - 0 50
    expect:
      illegal: {e7e8k: promotion-piece-not-allowed, e7e8p: promotion-piece-not-allowed}

  - id: promotion/not-before-the-last-rank
    title: Only a pawn on the last rank promotes
    article: 3.7.3.3
    why: A pawn on the seventh rank is still a pawn, and a rook that reaches the eighth is still a rook.
    fen: 8/1R6/4P3/8/8/k7/8/7K w - - 0 50
    expect:
      legal: [e7, Rb8]
      illegal: {e6e7q: not-a-promotion, b7b8q: not-a-promotion}

  - id: promotion/blocked
    title: A blocked pawn cannot promote
    article: 3.7.1
    also: [3.7.3.3]
    why: The last step needs an empty square like any other.
    fen: 4n3/4P3/8/8/8/k7/8/7K w - - 0 50
    expect:
      only: [Kg1, Kg2, Kh2]
      illegal: {e7e8q: pawn-blocked, e7d8q: nothing-to-capture}

  - id: promotion/the-chosen-piece-appears
    title: The chosen piece replaces the pawn
    article: 3.7.3.3
    why: It has the pawn's colour and stands on the square of arrival.
    fen: 8/PPPP4/8/7k/8/8/8/6K1 w - - 0 50
    moves: a8=N Kh6 b8=B Kh5 c8=R Kh6 d8=Q
    expect:
      fen: NBRQ4/8/7k/8/8/8/8/6K1 b - - 0 53

  - id: promotion/second-queen
    title: A second queen
    article: 3.7.3.4
    why: The choice is not limited to pieces that have been captured.
    moves: 1. a4 b5 2. axb5 Nf6 3. b6 Ng8 4. bxc7 Nf6 5. cxb8=Q
    expect:
      fen: rQbqkb1r/p2ppppp/5n2/8/8/8/1PPPPPPP/RNBQKBNR b KQkq - 0 5

  - id: promotion/third-knight
    title: A third knight
    article: 3.7.3.4
    also: [3.7.3.5]
    why: In the Lasker trap Black promotes to a knight with check, with both knights still at home.
    moves: 1. d4 d5 2. c4 e5 3. dxe5 d4 4. e3 Bb4+ 5. Bd2 dxe3 6. Bxb4 exf2+ 7. Ke2 fxg1=N+
    expect:
      check: true
      fen: rnbqk1nr/ppp2ppp/8/4P3/1BP5/8/PP2K1PP/RN1Q1BnR w kq - 0 8

  - id: promotion/ninth-queen
    title: A ninth queen
    article: 3.7.3.4
    why: Every pawn may become a queen.
    fen: 7k/P5pp/8/8/8/8/QQQQ4/QQQQK3 w - - 0 90
    expect:
      legal: [a8=Q#]

  - id: promotion/checks-at-once
    title: The new piece acts at once
    article: 3.7.3.5
    why: A queen or a rook on a8 checks along the rank. A bishop or a knight does not.
    fen: 7k/P7/8/8/8/8/7P/4K3 w - - 0 50
    expect:
      san: {a7a8q: a8=Q+, a7a8r: a8=R+, a7a8b: a8=B, a7a8n: a8=N}
    then:
      - moves: a8=R+
        expect:
          check: true
          only: [Kg7, Kh7]

  - id: promotion/checks-through-the-old-square
    title: The new piece checks through the square that the pawn left
    article: 3.7.3.5
    why: The pawn is gone from e7, so the file is open behind it.
    fen: 8/4P3/8/8/4k3/8/8/K7 w - - 0 50
    expect:
      san: {e7e8q: e8=Q+}
    then:
      - moves: e8=Q+
        expect:
          check: true
          illegal: [e4e3]

  - id: promotion/moves-as-the-new-piece
    title: A promoted knight moves as a knight
    article: 3.7.3.5
    why: It keeps nothing of the pawn, and gains nothing of the queen.
    fen: 8/4P3/8/8/8/k7/7P/7K w - - 0 50
    moves: e8=N Kb3
    expect:
      reach: {e8: [c7, d6, f6, g7]}

  - id: promotion/knight-mates
    title: Under-promotion that mates
    article: 3.7.3.5
    also: [5.1.1]
    why: Only a knight attacks h7 from f8, and the king is walled in by its own men.
    fen: 6bn/5Ppk/6pp/8/8/8/8/K7 w - - 0 50
    expect:
      san: {f7f8n: f8=N#, f7f8q: f8=Q}
    then:
      - moves: f8=N#
        expect:
          checkmate: true

  - id: promotion/rook-avoids-stalemate
    title: A rook avoids stalemate
    article: 3.7.3.3
    also: [5.2.1]
    why: A queen would guard h6 along the diagonal and leave the king no move. A rook leaves that square, and mates
      next.
    fen: 8/5P1k/5K2/8/8/8/8/8 w - - 0 60
    moves: f8=Q
    expect:
      stalemate: true
    then:
      - fen: 8/5P1k/5K2/8/8/8/8/8 w - - 0 60
        moves: f8=R
        expect:
          stalemate: false
          only: [Kh6]
      - moves: Kh6 Rh8#
        expect:
          checkmate: true

  - id: promotion/captures-the-checker
    title: A promotion can capture the checking piece
    article: 3.9.2
    also: [3.7.3.3]
    why: All four captures answer the check. The push does not.
    fen: 3r3k/4P3/8/8/8/8/8/3K4 w - - 1 50
    expect:
      legal: [exd8=Q+, exd8=R+, exd8=B, exd8=N]
      illegal: {e7e8q: leaves-king-in-check}

  - id: promotion/blocks-a-check
    title: A promotion can block a check
    article: 3.9.2
    also: [3.7.3.3]
    why: Any of the four pieces closes the rank, and nothing else saves the king.
    fen: K6r/4P3/1k6/8/8/8/8/8 w - - 1 50
    expect:
      only: [e8=Q, e8=R, e8=B, e8=N]
      checkmate: false

  - id: promotion/pinned-on-the-rank
    title: A pinned pawn cannot promote
    article: 3.9.2
    also: [3.7.3.3]
    why: The new piece would stand on the eighth rank and leave the seventh open.
    fen: 8/K3P2r/8/8/8/8/8/7k w - - 0 50
    expect:
      illegal: {e7e8q: exposes-king, e7e8n: exposes-king}

  - id: promotion/captures-the-pinner
    title: A pinned pawn may promote by taking the pinning piece
    article: 3.9.2
    also: [3.7.3.3]
    why: The capture stays on the diagonal. The push would leave it.
    fen: 5b2/4P3/3K4/8/8/8/8/7k w - - 0 50
    expect:
      reach: {e7: [f8]}
      legal: [exf8=Q, exf8=N]
      illegal: {e7e8q: exposes-king}

  - id: promotion/double-check
    title: A promotion can give double check
    article: 3.9.1
    also: [3.7.3.5]
    why: The pawn opens the rook's rank, and the new knight checks as well.
    fen: 8/R3P1k1/8/8/8/1b6/8/7K w - - 0 50
    moves: e8=N+
    expect:
      check: true
      illegal: [b3f7]
      only: [Kg8, Kh8, Kf8, Kg6, Kh6]

  - id: promotion/opens-a-line-for-mate
    title: Any piece will do when the pawn uncovers the mate
    article: 3.7.3.3
    also: [5.1.1]
    why: The capture opens the h-file for the rook. The new piece stands on the king's last flight, where the other
      pawn protects it, so each of the four choices mates.
    fen: 6nk/5PpP/8/8/8/8/8/K6R w - - 0 50
    expect:
      san: {h7g8q: hxg8=Q#, h7g8r: hxg8=R#, h7g8b: hxg8=B#, h7g8n: hxg8=N#}

  - id: promotion/eight-pawns-at-once
    title: Each pawn has four choices on each square that it can reach
    article: 3.7.3.3
    why: Twelve captures and one step make 52 promotions. The king adds five moves.
    fen: rnbq1bnr/PPPPPPPP/8/8/8/k7/8/6K1 w - - 0 60
    expect:
      perft: {1: 57}
