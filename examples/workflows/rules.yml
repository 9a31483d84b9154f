# Copy to .github/workflows/. Arbiter is a git submodule here, in the folder arbiter.
name: Rules
on: [push, pull_request]
permissions:
  contents: read

jobs:
  certify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: true
      # Build your engine here.
      - uses: ./arbiter
        with:
          engine: ./engine.py
          specs: specs
          options: --cases 200 --timeout 60s --skip 'perft/*'
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: arbiter-reports
          path: arbiter-reports
