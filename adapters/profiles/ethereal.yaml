format: 1
name: "Ethereal *"
protocol: uci
search: all_moves
search_without_moves: returns
perft:
  send: perft {depth}
  total: "{count}"
board:
  send: print
  ignore: [move_number]  # It counts half-moves there.
