format: 1
name: "Ethereal *"
protocol: uci
search: all_moves
search_without_moves: returns
longest_command: 8190  # The size of its input buffer.
perft:
  send: perft {depth}
  total: "{count}"
board:
  send: print
  ignore: [move_number]  # It counts half-moves there.
