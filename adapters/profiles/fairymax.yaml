format: 1
name: "Fairy-Max *"
protocol: xboard
results: [checkmate, stalemate]
