format: 1
name: "Sjeng 11*"
protocol: xboard
perft:
  send: perft {depth}
  total: "Raw nodes for depth {depth}: {count}"
results: [checkmate, stalemate, threefold, fifty]
results_after: go
