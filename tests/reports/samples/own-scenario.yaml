format: 1
scenarios:
  - id: mine/pinned-capture
    title: <img src=x onerror="document.title=1"> Zugzwäng
    article: 3.9.2
    why: </script><b>Both</b> pawns would leave the fifth rank.
    fen: 7k/2p5/8/KP5r/8/8/8/8 b - - 0 1
    moves: c5
    expect:
      legal: [b6]
      illegal: [bxc6]
