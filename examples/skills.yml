# Copy this to .github/workflows/. docs/diff.md explains it.
name: Skills
on: pull_request

permissions:
  contents: read
  pull-requests: write
  security-events: write

jobs:
  jurat:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install jurat
        # Outside the checkout, so that no file of the pull request is imported.
        working-directory: ${{ runner.temp }}
        env:
          SOURCE: ${{ vars.JURAT_SOURCE }}
        run: pip install "${SOURCE:?Set the repository variable JURAT_SOURCE to where pip finds jurat.}"
      - name: Judge the changed skills
        env:
          HEAD: ${{ github.event.pull_request.head.sha }}
        run: >-
          jurat diff --base "origin/$GITHUB_BASE_REF" --head "$HEAD" --fail-on warn
          --sarif "$RUNNER_TEMP/jurat.sarif" --markdown "$RUNNER_TEMP/jurat.md"
      - name: Write the summary
        if: ${{ !cancelled() }}
        run: cat "$RUNNER_TEMP/jurat.md" >> "$GITHUB_STEP_SUMMARY"
      # A pull request from a fork has no right to comment.
      - name: Comment
        if: ${{ !cancelled() && !github.event.pull_request.head.repo.fork }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: gh pr comment "$NUMBER" --body-file "$RUNNER_TEMP/jurat.md" --edit-last --create-if-none
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() }}
        with:
          sarif_file: ${{ runner.temp }}/jurat.sarif
          category: jurat
