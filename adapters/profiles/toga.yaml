format: 1
name: "Toga II *"
protocol: uci
search: all_moves  # Up to its MultiPV limit of 10.
search_without_moves: returns
