format: 1
name: "HoiChess *"
protocol: xboard
probing: none  # On a pipe, it quits at the first move that it refuses.
moves:
  send: show moves
  line: "{moves}"
board:
  send: show fen
results: [checkmate, stalemate, threefold, fifty, insufficient]
