# yaml-language-server: $schema=scenario.schema.json
# Articles 5.1.2 and 6.9: resigning and running out of time.
format: 1
scenarios:
  - id: forfeits/resignation
    title: Resigning loses at once
    article: 5.1.2
    also: ["10.1"]
    why: A player may resign on the opponent's turn too. The winner scores one point and the loser none.
    moves: 1. e4 e5
    then:
      - resign: black
        expect:
          ruling: ends-game
          under: 5.1.2
          result: 1-0
          points: {white: 1, black: 0}

  - id: forfeits/resigning-to-a-bare-king
    title: Resigning to a player who cannot mate is a draw
    article: 5.1.2
    why: Since 2023 nobody wins a game that they could not have won on the board.
    fen: 8/8/2k5/8/8/8/5Q2/6K1 w - - 0 60
    then:
      - resign: white
        expect:
          result: 1/2-1/2

  - id: forfeits/resigning-after-stalemate
    title: A game that is over cannot be resigned
    article: 5.2.1
    also: [5.1.2]
    why: The stalemate ended it first.
    fen: 7k/8/5K2/8/8/8/8/6Q1 w - - 0 60
    moves: Qg6
    then:
      - resign: black
        expect:
          ruling: refused
          result: 1/2-1/2

  - id: forfeits/flag-falls
    title: Running out of time loses
    article: "6.9"
    also: ["6.8"]
    why: The flag counts from the moment that it is seen or claimed. Until then the players move on.
    moves: 1. e4 e5
    expect:
      result: none
    then:
      - flag: white
        expect:
          ruling: ends-game
          under: 6.9
          result: 0-1

  - id: forfeits/flag-against-a-bare-king
    title: A bare king cannot win on time
    article: "6.9"
    why: The position is not dead, since White could mate. But Black could not, so White's flag costs only half a
      point.
    fen: 8/8/2k5/8/8/8/5Q2/6K1 w - - 0 60
    expect:
      insufficient: false
      canmate: {white: true, black: false}
    then:
      - flag: white
        expect:
          result: 1/2-1/2

  - id: forfeits/flag-of-the-bare-king
    title: A bare king can lose on time
    article: "6.9"
    why: What counts is whether the opponent could mate.
    fen: 8/8/2k5/8/8/8/5Q2/6K1 b - - 0 60
    then:
      - flag: black
        expect:
          result: 1-0

  - id: forfeits/flag-against-one-pawn
    title: One pawn wins on time against an army
    article: "6.9"
    why: The Laws ask whether any legal moves could lead to mate, not whether they are likely.
    fen: 4k3/7p/8/8/8/8/8/R2QK2R w - - 0 60
    then:
      - flag: white
        expect:
          result: 0-1

  - id: forfeits/flag-against-a-knight
    title: A knight wins on time against a rook, but not against a queen
    article: "6.9"
    why: A rook can shut in its own king and stand by. A queen in that place could always take the knight.
    fen: 1n2k3/8/8/8/8/8/8/R3K3 w - - 0 60
    then:
      - flag: white
        expect:
          result: 0-1
      - fen: 1n2k3/8/8/8/8/8/8/3QK3 w - - 0 60
      - flag: white
        expect:
          result: 1/2-1/2

  - id: forfeits/flag-against-a-bishop
    title: A bishop wins on time against a knight, but not against a rook
    article: "6.9"
    why: A knight beside its cornered king cannot block the check. A rook always can.
    fen: 2b1k3/8/8/8/8/8/8/1N2K3 w - - 0 60
    then:
      - flag: white
        expect:
          result: 0-1
      - fen: 2b1k3/8/8/8/8/8/8/R3K3 w - - 0 60
      - flag: white
        expect:
          result: 1/2-1/2

  - id: forfeits/flag-against-two-knights
    title: Two knights win on time against a bare king
    article: "6.9"
    why: They cannot force mate, but a mate exists.
    fen: 1n2k1n1/8/8/8/8/8/8/4K3 w - - 0 60
    then:
      - flag: white
        expect:
          result: 0-1

  - id: forfeits/flag-when-the-only-move-mates
    title: A flag fall is a draw when the only move would mate
    article: "6.9"
    why: Black has a queen and two rooks, but every legal continuation ends with Black mated.
    fen: 7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - - 0 40
    then:
      - flag: white
        expect:
          result: 1/2-1/2

  - id: forfeits/flag-behind-a-wall
    title: No flag can fall in a dead position
    article: "6.9"
    also: [5.2.2]
    why: The game ended when the pawns locked, although both players moved on.
    fen: 4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 50
    moves: h4
    then:
      - flag: black
        expect:
          ruling: refused
          result: 1/2-1/2

  - id: forfeits/flag-after-seventy-five-moves
    title: An automatic draw comes before the flag
    article: "6.9"
    also: [9.6.2]
    why: The seventy-fifth move had already ended the game.
    fen: 4k3/8/8/8/8/8/8/R3K3 w - - 149 120
    moves: Ra2
    then:
      - flag: black
        expect:
          ruling: refused
          result: 1/2-1/2

  - id: forfeits/resigning-to-a-knight
    title: Resigning with a queen against a knight draws
    article: 5.1.2
    why: The test is the same as for a flag. A lone knight cannot mate a king that has only a queen beside it.
    fen: 1n2k3/8/8/8/8/8/8/3QK3 w - - 0 60
    then:
      - resign: white
        expect:
          ruling: ends-game
          result: 1/2-1/2
