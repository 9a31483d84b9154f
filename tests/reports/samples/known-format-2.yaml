# Findings that `arbiter certify --known` accepts. Remove an entry once its fault is fixed.
format: 2
findings:
  - id: insufficient/missed
    article: "5.2.2"
    explanation: No mate can be built from this material, so the game is drawn.
    case:
      - position 1b2kb2/8/8/8/8/4B3/8/4K3 w - - 0 1
      - insufficient

# Which answers were wrong. Any other wrong answer in these cases fails the run. Do not edit this.
baseline:
  seed: 1
  cases: 100
  checksum: "7ec1030f"
  capabilities: position play undo moves fen legal perft check checkmate stalemate insufficient threefold fivefold fifty seventyfive claimable canmate san parse touch validate chess960
  scenarios:
    - "0126a8f0 0811db04 082a29fc 09061e77 0ad6683d"
    - "17c8d56e 19b23eca 1b2d1c06 1c3f8750"
    - "2648cf87 287ecc7c"
    - "3c504bca 3d9393b0 3e9554cb"
    - "401aa8b6 42fadfcc 45bf4d34"
    - "51d8379d 53869f59 5447cc97 55a36930"
    - "623cba6f 68604cc2 6d5ee549"
    - "710eef4a 71ad4d4c 7a2628f3 7a4359c2"
    - "85c4563b 89a0f888"
    - "9440fcf9"
    - a04fd3f2 a791f02d aae1a573 ab6b68da af02fe70 af4bfe08
    - b807c55a bba3c553
    - cb9d5b56
    - e78a02cd ed1bfb06
  wrong_answers:
    - "0da73999"
    - "5f5551be"
    - "8028fdd4 869f3ef3 8f21cd09"
    - b2a2c80d
