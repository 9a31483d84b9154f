# One long run, divided among four machines. Arbiter is a git submodule here, in the folder arbiter.
name: Rules, at length
on: workflow_dispatch
permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: true
      # Build your engine here.
      - uses: ./arbiter
        # The merge gives the verdict, and fails if a shard wrote no report.
        continue-on-error: true
        with:
          engine: ./engine
          options: --cases 4000000 --shard ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: arbiter-reports/report.json

  merge:
    needs: shard
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: true
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - uses: ./arbiter
        with:
          merge: shards
