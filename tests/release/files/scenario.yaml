# Saved by arbiter certify. The engine's answer was: no castling rights
format: 1
scenarios:
  - id: found/undo/castling-right
    title: castling rights q
    article: "3.8.2.1"
    why: "Neither the king on e8 nor the rook on a8 has moved, so Black keeps the right to castle with them. The engine gets this right until O-O-O is played and taken back."
    fen: r3k3/8/8/8/8/8/8/4K3 b q - 0 1
    moves: O-O-O
    then:
      - undo: 1
        expect:
          fen: r3k3/8/8/8/8/8/8/4K3 b q - 0 1
