# Findings that `arbiter certify --known` accepts. Remove an entry once its fault is mended.
format: 1
findings:
  - id: chess960/castling-missing
    article: II.3.2.1
    explanation: White may castle here.
    case:
      - chess960 true
      - position 4k3/8/8/8/8/8/8/5K1R w H - 0 1
      - play f1h1
      - undo
      - legal f1h1

  - id: en-passant/exposes-king
    article: 3.9.2
    explanation: "bxc6 e.p. takes both pawns off the fifth rank, so the rook on h5 attacks the king on a5."
    case:
      - position 7k/2p5/8/KP5r/8/8/8/8 b - - 0 1
      - play c7c5
      - moves

  - id: validate/missing-king
    article: 3.10
    explanation: Black has no king.
    case:
      - validate 8/8/8/8/8/8/8/K7 w - - 0 1
