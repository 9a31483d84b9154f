name: Arbiter
description: Certifies a chess engine or library against the FIDE Laws
branding:
  icon: check-square
  color: green

inputs:
  engine:
    description: The engine's command. It is split at spaces, with quotes honoured; no shell sees it
  library:
    description: In place of an engine, a library that is installed in the working directory, such as chess.js
  merge:
    description: In place of an engine, a folder that holds the JSON report of every shard, at any depth
  known:
    description: A file of accepted findings, from --write-known
  specs:
    description: A scenario file or folder of your own
  conventions:
    description: The designs that you declare, as NAME=VALUE with spaces or line breaks between, such as en-passant=legal
  options:
    description: Other options of `arbiter certify`, split like the engine's command
  working-directory:
    description: Where the engine runs, and what the other paths are relative to
    default: .
  reports:
    description: The folder for report.json, report.xml (JUnit), report.md and report.html
    default: arbiter-reports

outputs:
  verdict:
    description: pass, fail (there are findings) or error (nothing could be tested)
    value: ${{ steps.certify.outputs.verdict }}
  program:
    description: The path of arbiter, for later steps
    value: ${{ steps.plan.outputs.program }}

runs:
  using: composite
  steps:
    - id: plan
      shell: bash
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" plan'
    - id: cache
      if: steps.plan.outputs.key
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.plan.outputs.key }}
        path: ${{ steps.plan.outputs.program }}
    - if: steps.plan.outputs.key
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" build'
    - if: steps.plan.outputs.key && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        key: ${{ steps.plan.outputs.key }}
        path: ${{ steps.plan.outputs.program }}
    - id: certify
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_ENGINE: ${{ inputs.engine }}
        INPUT_LIBRARY: ${{ inputs.library }}
        INPUT_MERGE: ${{ inputs.merge }}
        INPUT_KNOWN: ${{ inputs.known }}
        INPUT_SPECS: ${{ inputs.specs }}
        INPUT_CONVENTIONS: ${{ inputs.conventions }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_REPORTS: ${{ inputs.reports }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" certify'
