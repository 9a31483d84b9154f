# Frozen: every later version must read this file whole.
format: 1
name: "Fake *"
protocol: uci
start:
  - setoption name MultiPV value 1
terminal: false
chess960: false
send_ahead: true
moves:
  send: tally 1
  line: "<{count}|{move}>"
  end: "that makes *"
perft:
  send: tally {depth}
  total: "that makes {count}"
  max_depth: 3
board:
  send: d
  line: "FEN: {fen}"
  ignore: [clock, move_number]
search: some_moves
search_without_moves: skip
longest_command: 5000
