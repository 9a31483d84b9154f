# Frozen: users have files like this one, and every later version must read it the same. Add to it, never change it.
format: 1
scenarios:
  - id: en-passant/both-pawns-leave-the-rank
    title: En passant may not uncover the capturer's king
    article: 3.9.2
    why: Both pawns would leave the fifth rank, and the rook on h5 would attack the king.
    fen: 7k/2p5/8/KP5r/8/8/8/8 b - - 0 1
    moves: c5
    expect:
      legal: [b6]
      illegal: [bxc6]
      check: false
  - id: frozen/questions
    title: Every question about a position
    article: 3.10
    also: [PGN.8.2.3, C.10]
    why: >
      It holds each key once.
    moves: [e2e4, e5]
    expect:
      legal: Nf3
      illegal: {e4e5: pawn-blocked}
      reach: {g1: [e2, f3, h3]}
      fen: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
      valid: true
      squares: {a1: dark}
      san: {g1f3: Nf3}
      parse: {Bc4: f1c4, Nd2: refused}
      perft: {1: 29}
      check: false
      checkmate: false
      stalemate: false
      insufficient: false
      threefold: false
      fivefold: false
      fifty: false
      seventyfive: false
      claimable: false
      occurrences: 1
      touch: {e1: [Ke2], a1: any}
    then:
      - undo: 2
      - moves: 1. f3 {a slip} e5 (1... d5) 2. g4?? Qh4# 0-1
        expect:
          only: []
          canmate: {black: true}
          canmate white: false
          dead: false
          drawn: false
          ending: checkmate
      - fen: 8/8/8/8/8/8/8/8 w - - 0 1
        expect:
          valid: false
      - variant: chess960
        fen: 4k3/8/8/8/8/8/8/5K1R w H - 0 1
        moves: O-O
        expect:
          fen: 4k3/8/8/8/8/8/8/5RK1 b - -
  - id: frozen/events
    title: Every event
    article: A.3
    why: An arbiter rules on each.
    start: 518
    language: de
    time_control: 900+10
    supervised: false
    no_offers_before: 2
    moves: Sf3 Sf6
    then:
      - adjust: white
      - brush: a2
      - touch: [b1]
        expect:
          allowed: [Sa3, Sc3]
      - release: Sc3
      - play: b1c3
      - play: b8b6
        unnoticed: true
      - object: alone
        expect:
          ruling: penalised
          illegal_moves: {black: 1}
          extra_time: {white: 60}
          pace: rapid
      - moves: Sc6
      - displace: a2a3
      - object: agreed
      - inspect: position
      - offer: white
        expect:
          offered: {white: true}
      - decline: black
      - claim: fifty
        by: white
        announce: e4
      - accept: black
        expect:
          under: 5.2.3
          result: 1/2-1/2
          points: {white: 0.5}
      - fen: 8/4P3/8/8/8/1k6/7p/K7 w - - 0 50
      - choose: e8 rook
      - play: e7e8r
        two_hands: true
      - flag: white
      - resign: black
        expect:
          ruling: refused
