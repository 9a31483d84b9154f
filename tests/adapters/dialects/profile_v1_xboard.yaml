# Frozen: every later version must read this file whole.
format: 1
protocol: xboard
probing: set_up
undo: false
refusal: "No way*"
results: [checkmate, threefold]
results_after: go
pongs: 2
restart_after: 300
