format: 1
name: "Sjaak II *"
protocol: xboard  # Its UCI mode shows far less.
moves:
  send: longmoves
  line: "*/* {move} *"
perft:
  send: perft {depth}
  total: "{depth} {count} *nps"
board:
  send: fen
results: [checkmate, stalemate, threefold, fifty, insufficient]
