name: Shrike
description: Scans Swift and iOS code for security flaws, annotates the findings and uploads them to code scanning.
branding:
  icon: shield
  color: gray-dark

inputs:
  path:
    description: The folder to scan.
    default: .
  fail-on:
    description: The lowest severity that fails the job (critical, high, medium, low or never). By default the configuration's.
    default: ""
  since:
    description: Annotate and fail only on what is new since this revision. The checkout needs fetch-depth 0.
    default: ""
  upload-sarif:
    description: Whether to upload to code scanning, which needs the permission security-events write.
    default: "true"

outputs:
  sarif-file:
    description: The path of the SARIF report.
    value: ${{ steps.report.outputs.file }}

runs:
  using: composite
  steps:
    - id: build
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        digest=$({ swift --version 2>&1; find Package.swift Sources Scripts -type f | sort | xargs cat; } | git hash-object --stdin)
        echo "key=shrike-${ImageOS:-$RUNNER_OS}-$RUNNER_ARCH-$digest" >> "$GITHUB_OUTPUT"
        echo "$RUNNER_TEMP/shrike/bin" >> "$GITHUB_PATH"

    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/shrike
        key: ${{ steps.build.outputs.key }}

    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/Scripts/install" "$RUNNER_TEMP/shrike"'

    # Saved at once, because a job that a finding fails would not save it at its end.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/shrike
        key: ${{ steps.build.outputs.key }}

    # Without --since: code scanning takes an alert that is missing from a report for fixed.
    - id: report
      shell: bash
      env:
        SCAN_PATH: ${{ inputs.path }}
      run: |
        shrike scan --format sarif --output "$RUNNER_TEMP/shrike.sarif" --fail-on never --quiet -- "$SCAN_PATH"
        echo "file=$RUNNER_TEMP/shrike.sarif" >> "$GITHUB_OUTPUT"

    - if: inputs.upload-sarif == 'true'
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.report.outputs.file }}
        category: shrike:${{ inputs.path }}

    - shell: bash
      env:
        SCAN_PATH: ${{ inputs.path }}
        FAIL_ON: ${{ inputs.fail-on }}
        SINCE: ${{ inputs.since }}
      run: shrike scan --format github ${FAIL_ON:+"--fail-on=$FAIL_ON"} ${SINCE:+"--since=$SINCE"} -- "$SCAN_PATH"
