format: 1
name: "GNU Chess 6*"
protocol: uci
search: some_moves
search_without_moves: returns
longest_command: 4000  # The size of the buffer between its threads.
