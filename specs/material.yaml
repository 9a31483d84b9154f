# yaml-language-server: $schema=scenario.schema.json
# Article 5.2.2: positions that are dead, or not, by their material alone.
format: 1
scenarios:
  - id: material/bare-kings
    title: King against king
    article: 5.2.2
    also: ["1.5"]
    why: A king cannot give check, so nobody can mate. The game ends with the last capture.
    fen: 8/8/4k3/8/4r3/4K3/8/8 w - - 1 60
    expect:
      insufficient: false
    then:
      - moves: Kxe4
        expect:
          insufficient: true
          ending: dead
          result: 1/2-1/2

  - id: material/lone-bishop
    title: King and bishop against king
    article: 5.2.2
    why: Even in a corner the bare king always has a square left, whichever colour the bishop runs on.
    fen: 4k3/8/8/8/8/8/8/2B1K3 w - - 0 60
    expect:
      insufficient: true
      canmate: {white: false, black: false}

  - id: material/lone-knight
    title: King and knight against king
    article: 5.2.2
    why: A king and a knight cannot check the corner and guard all three of its neighbours.
    fen: 4k3/8/8/8/8/8/8/1N2K3 b - - 0 60
    expect:
      insufficient: true
      canmate: {white: false, black: false}

  - id: material/bishops-on-one-colour
    title: Bishop against bishop on the same colour
    article: 5.2.2
    why: A checked king always has a neighbour of the other colour, which no bishop can guard or fill.
    fen: 4kb2/8/8/8/8/8/8/2B1K3 w - - 0 60
    expect:
      insufficient: true

  - id: material/many-bishops-on-one-colour
    title: Any number of bishops on one colour
    article: 5.2.2
    why: More bishops do not help while half the board is out of their reach.
    fen: 4k3/8/8/8/8/4B3/8/2B1K3 w - - 0 60
    expect:
      insufficient: true
    then:
      - fen: 1b2kb2/8/8/8/8/4B3/8/B1B1K3 w - - 0 70
        expect:
          insufficient: true

  - id: material/bishops-on-unlike-colours
    title: Bishop against bishop on unlike colours is not dead
    article: 5.2.2
    why: The defender's bishop can fill the one flight that the attacker cannot guard.
    fen: 2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 60
    expect:
      insufficient: false
      ending: none
    then:
      - fen: kb6/8/1K6/8/8/7B/8/8 w - - 10 70
        moves: Bg2#
        expect:
          checkmate: true

  - id: material/bishop-pair
    title: Two bishops on unlike colours can mate
    article: 5.2.2
    why: Together they cover both colours.
    fen: 4k3/8/8/8/8/8/8/2B1KB2 w - - 0 60
    expect:
      insufficient: false

  - id: material/one-odd-bishop
    title: One bishop on the other colour is enough
    article: 5.2.2
    why: Three bishops share a colour, but the fourth does not.
    fen: 2b1kb2/8/8/8/8/4B3/8/2B1K3 w - - 0 70
    expect:
      insufficient: false

  - id: material/two-knights
    title: Two knights against a king is not dead
    article: 5.2.2
    why: The mate cannot be forced, but the Laws ask only whether it is possible.
    fen: 7k/4N3/6K1/4N3/8/8/8/8 w - - 10 70
    expect:
      insufficient: false
      canmate: {white: true, black: false}
    then:
      - moves: Nf7#
        expect:
          checkmate: true

  - id: material/knight-against-knight
    title: Knight against knight is not dead
    article: 5.2.2
    why: A king in the corner can be shut in by its own knight.
    fen: kn6/8/1K6/3N4/8/8/8/8 w - - 10 70
    expect:
      insufficient: false
    then:
      - moves: Nc7#
        expect:
          checkmate: true

  - id: material/knight-against-bishop
    title: Knight against bishop is not dead
    article: 5.2.2
    why: Either piece can take the last flight from its own king.
    fen: kn6/8/1K6/8/8/7B/8/8 w - - 10 70
    expect:
      insufficient: false
      canmate: {white: true, black: true}

  - id: material/bishop-and-knight
    title: Bishop and knight can mate
    article: 5.2.2
    why: Neither is enough alone, but together they even force it.
    fen: 4k3/8/8/8/8/8/8/1NB1K3 w - - 0 60
    expect:
      insufficient: false

  - id: material/lone-pawn
    title: A single pawn is enough
    article: 5.2.2
    why: The ending is a draw with best play, but the pawn could promote if Black let it.
    fen: k7/8/8/8/P7/8/8/K7 w - - 0 60
    expect:
      insufficient: false
      canmate: {white: true, black: false}

  - id: material/lone-rook-or-queen
    title: A rook or a queen is enough
    article: 5.2.2
    why: It does not matter that the player to move has a bare king.
    fen: 4k3/8/8/8/8/8/8/R3K3 b - - 0 60
    expect:
      insufficient: false
    then:
      - fen: 4k3/8/8/8/8/8/8/3QK3 b - - 0 60
        expect:
          insufficient: false

  - id: material/like-bishops-and-a-pawn
    title: A pawn revives bishops of one colour
    article: 5.2.2
    why: It can promote to any piece.
    fen: 4kb2/8/8/8/8/8/7P/2B1K3 w - - 0 60
    expect:
      insufficient: false

  - id: material/by-under-promotion
    title: An under-promotion can end the game
    article: 5.2.2
    also: [3.7.3.3]
    why: The last pawn becomes a knight or a bishop, and no mate is possible any more.
    fen: 8/P7/4k3/8/8/8/8/4K3 w - - 0 60
    moves: a8=N
    expect:
      insufficient: true
      ending: dead
    then:
      - fen: 8/P7/4k3/8/8/8/8/4K3 w - - 0 60
        moves: a8=B
        expect:
          insufficient: true

  - id: material/promoted-bishops-colour
    title: The promotion square decides
    article: 5.2.2
    also: [3.7.3.3]
    why: A new bishop on dark b8 joins the one on c1, and the game is dead. On light a8 it makes a pair.
    fen: n7/1P6/4k3/8/8/8/8/2B1K3 w - - 0 60
    moves: bxa8=B
    expect:
      insufficient: false
    then:
      - fen: 8/1P6/4k3/8/8/8/8/2B1K3 w - - 0 60
        moves: b8=B
        expect:
          insufficient: true

  - id: material/stalemate-with-a-lone-bishop
    title: Stalemate with too little to mate
    article: 5.2.1
    also: [5.2.2]
    why: The capture leaves a dead position that is also stalemate. It is a draw on both grounds, and not a mate.
    fen: k7/8/1K6/4n3/8/8/7B/8 w - - 0 60
    moves: Bxe5
    expect:
      stalemate: true
      checkmate: false
      result: 1/2-1/2
