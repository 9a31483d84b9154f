format: 1
name: ["Stockfish *", "Fairy-Stockfish *"]
protocol: uci
send_ahead: true
keeps_position: true
sum_perft_moves: true  # Its total also counts the moves that a later `position` makes meanwhile.
draws_board: true
moves:
  send: go perft 1
  line: "{move}: {count}"
  end: "Nodes searched: {count}"
perft:
  send: go perft {depth}
  total: "Nodes searched: {count}"
board:
  send: d
  line: "Fen: {fen}"
  checkers: "Checkers:{squares}"
search_without_moves: verdict
