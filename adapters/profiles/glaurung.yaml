format: 1
name: "Glaurung *"
protocol: uci
search: all_moves
search_without_moves: returns
board:
  send: d
