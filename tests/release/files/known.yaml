# Findings that `arbiter certify --known` accepts. Remove an entry once its fault is mended.
format: 1
findings:
  - id: en-passant/exposes-king
    article: "3.9.2"
    explanation: "Capturing en passant takes both the pawn on e5 and the pawn on d5 off their squares, so the rook on h5 would attack the king on a5."
    case:
      - position 8/8/4k3/K2pP2r/8/8/8/8 w - d6 0 2
      - moves

  - id: insufficient/wrongly-called
    article: "5.2.2"
    explanation: "The position is not dead, as mate is possible: 1. Na3 Kf4 2. Nb5 Ke4 3. Na3 Kd4 4. Nac4 Kc3 5. Na3 Kb3 6. Nc2 Ka2 7. Na3 Ka1 8. Kd1 Ka2 9. Kd2 Kb3 10. Ke2 Ka2 11. Nb5 Kb1 12. Na3+ Kc1 13. Nd3#."
    case:
      - position 8/8/8/8/2N5/6k1/1N2K3/8 w - - 0 1
      - insufficient

  - id: undo/castling-right
    article: "3.8.2.1"
    explanation: "Neither the king on e8 nor the rook on a8 has moved, so Black keeps the right to castle with them. The engine gets this right until O-O-O is played and taken back."
    case:
      - position r3k3/8/8/8/8/8/8/4K3 b q - 0 1
      - play e8c8
      - undo
      - fen
