# yaml-language-server: $schema=scenario.schema.json
# Articles 9.2 to 9.5: claiming a draw, rightly and wrongly.
format: 1
scenarios:
  - id: claims/repetition-on-the-board
    title: A correct claim draws at once
    article: 9.5.2
    also: [9.2.2]
    why: The opponent's consent is not needed.
    moves: Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8
    expect:
      result: none
    then:
      - claim: threefold
        expect:
          ruling: ends-game
          result: 1/2-1/2

  - id: claims/repetition-announced
    title: A claim on an announced move
    article: 9.2.1
    also: [9.5.2]
    why: Black writes the move down and declares it, but does not play it.
    moves: Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1
    then:
      - claim: threefold
        announce: Ng8
        expect:
          ruling: ends-game
          result: 1/2-1/2

  - id: claims/moved-first
    title: Only the player to move may claim
    article: "9.2"
    why: Black played the repeating move instead of announcing it, and the right has passed to White.
    moves: Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8
    then:
      - claim: threefold
        by: black
        expect:
          ruling: refused
          result: none

  - id: claims/fifty-on-the-board
    title: Fifty moves, claimed on the board
    article: 9.3.2
    also: [9.5.2]
    why: The hundredth quiet half-move has been played.
    fen: 4k3/8/8/8/8/8/8/R3K3 b - - 100 90
    then:
      - claim: fifty
        expect:
          ruling: ends-game
          result: 1/2-1/2

  - id: claims/fifty-announced
    title: Fifty moves, claimed on an announced move
    article: 9.3.1
    also: [9.5.2]
    why: The declared move would be the hundredth.
    fen: 4k3/8/8/8/8/8/8/R3K3 b - - 99 90
    then:
      - claim: fifty
        announce: Kd8
        expect:
          ruling: ends-game
          result: 1/2-1/2

  - id: claims/wrong
    title: A wrong claim gives the opponent two minutes
    article: 9.5.3
    also: [9.5.1]
    why: The position has occurred only twice. The claim cannot be taken back, and play goes on.
    moves: Nf3 Nf6 Ng1 Ng8
    then:
      - claim: threefold
        expect:
          ruling: penalised
          under: 9.5.3
          extra_time: {black: 120, white: 0}
          result: none
          allowed: any

  - id: claims/wrong-move-must-be-played
    title: After a wrong claim the announced move must be played
    article: 9.5.3
    why: A pawn move starts the count again, so the claim fails, and White is left with that move.
    fen: 4k3/8/8/8/8/8/7P/R3K3 w - - 99 90
    then:
      - claim: fifty
        announce: h3
        expect:
          ruling: penalised
          extra_time: {black: 120}
          allowed: [h3]

  - id: claims/wrong-and-illegal
    title: An illegal announced move binds its piece
    article: 9.5.3
    why: The move cannot be played, so the knight must make another.
    moves: Nf3 Nf6 Ng1 Ng8
    then:
      - claim: threefold
        announce: g1g3
        expect:
          ruling: penalised
          allowed: [Nf3, Nh3]

  - id: claims/wrong-twice
    title: Wrong claims never lose the game
    article: 9.5.3
    why: They are not illegal moves. Each costs the same two minutes.
    moves: Nf3 Nf6
    then:
      - claim: fifty
      - moves: Nc3 Nc6
      - claim: fifty
        expect:
          extra_time: {black: 240}
          illegal_moves: {white: 0}
          result: none

  - id: claims/also-an-offer
    title: A claim is also an offer
    article: 9.1.2.3
    why: The claim is wrong, but Black may take the draw all the same.
    moves: Nf3 Nf6 Ng1 Ng8
    then:
      - claim: threefold
        expect:
          offered: {white: true}
      - accept: black
        expect:
          result: 1/2-1/2

  - id: claims/lost-by-a-touch
    title: Touching a piece gives up the claim
    article: "9.4"
    why: The position has occurred three times, but White has begun a move.
    moves: Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8
    then:
      - touch: b1
      - claim: threefold
        expect:
          ruling: refused
          under: 9.4
          result: none

  - id: claims/back-next-turn
    title: The right to claim returns next turn
    article: "9.4"
    also: [9.3.2]
    why: The touch cost White this move's claim only, and the count is still running.
    fen: 4k3/8/8/8/8/8/8/R3K3 w - - 100 90
    then:
      - touch: a1
      - claim: fifty
        expect:
          ruling: refused
      - moves: Ra2 Kd8
      - claim: fifty
        expect:
          result: 1/2-1/2

  - id: claims/kept-after-adjusting
    title: Adjusting a piece keeps the claim
    article: "9.4"
    also: [4.2.1]
    why: Only a touch that would bind gives it up.
    fen: 4k3/8/8/8/8/8/8/R3K3 w - - 100 90
    then:
      - adjust: white
      - claim: fifty
        expect:
          result: 1/2-1/2

  - id: claims/announced-move-would-mate
    title: A claim is correct even if the announced move would mate
    article: 9.3.1
    also: [9.5.2]
    why: The move is only declared. It would complete the fifty moves, and the Laws ask no more.
    fen: 7k/8/6K1/8/8/8/8/R7 w - - 99 80
    then:
      - claim: fifty
        announce: Ra8#
        expect:
          ruling: ends-game
          result: 1/2-1/2
