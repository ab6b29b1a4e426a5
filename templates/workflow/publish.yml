{% macro prepare() %}
      - name: Stop if the transcripts are public
        env:
          PRIVATE: ${{ github.event.repository.private }}
        run: |
          if [ "$PRIVATE" != true ]; then
            echo "Stopped: this repository is public, so anybody can read the transcripts in it," \
              "names and all. Make it private now, under Settings > General > Danger Zone, and" \
              "treat what was uploaded as seen. Only the site's repository should be public." |
              tee -a "$GITHUB_STEP_SUMMARY"
            exit 1
          fi
      - uses: actions/checkout@v7
        with:
          # The newest state, so that running an old job again cannot undo a withdrawal.
          ref: ${{ github.event.repository.default_branch }}
      - uses: actions/setup-python@v7
        with:
          python-version: "<< python >>"
      - name: Keep the model and the libraries between runs
        uses: actions/cache@v6
        with:
          path: |
            ~/.cache/huggingface
            ~/.cache/pip
          key: tools-${{ github.job }}-${{ hashFiles('.github/**') }}
      - name: Fetch the last run's work
        uses: actions/cache/restore@v6
        with:
          path: .heardhere-cache
          key: work-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: work-
      - name: Install heardhere
        id: install
        run: |
          if [[ "$HEARDHERE_SOURCE" != *://* && ! -f "$HEARDHERE_SOURCE" ]]; then
            echo "Stopped: there is no copy of heardhere to install. Upload the .whl file that" \
              "'heardhere init' put in your project's .github folder to the same place here." \
              "If there is none, install heardhere with pip, delete .github and run init again." |
              tee -a "$GITHUB_STEP_SUMMARY"
            exit 1
          fi
          python -m pip install --quiet "$HEARDHERE_SOURCE"
{%- endmacro %}
{% macro save(paths, message) %}
        run: |
          for path in << paths >>; do
            if [ -e "$path" ]; then git add --force -- "$path"; fi
          done
          if git diff --cached --quiet; then exit 0; fi
          git config user.name heardhere
          git config user.email heardhere@example.invalid
          git commit --quiet --message "<< message >>"
          # Somebody may have uploaded or withdrawn meanwhile. Keep both sides' rows.
          mkdir -p .git/info
          echo '/*.csv merge=union' > .git/info/attributes
          for pause in 0 3 10 30; do
            sleep "$pause"
            if git pull --quiet --rebase --autostash && git push --quiet; then exit 0; fi
          done
          echo "Stopped: the changes could not be saved to this repository. Run it again." |
            tee -a "$GITHUB_STEP_SUMMARY"
          exit 1
{%- endmacro %}
# Publishes the interviews in this PRIVATE repository to a second, public one that holds only the
# site. "heardhere init" wrote it. Name that repository in heardhere.toml, as "to" under [publish],
# and run "heardhere publish --set-up" for the two secrets.
name: Publish

on:
  push:
    branches: ["**"]
  workflow_dispatch:
    inputs:
      withdraw:
        description: "Withdraw an interview: its id, its page's address or its file's name"
        type: string
      release:
        description: "Release interviews that were held back: their ids"
        type: string
      draft:
        description: Draft value statements
        type: boolean
        default: false

permissions:
  contents: write

env:
  # The very version that ran "heardhere init".
{% if recorded %}
  # It came from << recorded >>
  # GitHub cannot be sure to find it there, so init made this copy.
{% endif %}
  HEARDHERE_SOURCE: << source >>

defaults:
  run:
    shell: bash

jobs:
  # A job of its own, outside the queue: GitHub drops a waiting job when a newer one arrives, and
  # a withdrawal must never be dropped.
  form:
    if: inputs.withdraw || inputs.draft
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
<< prepare() >>

      - name: Withdraw
        if: inputs.withdraw
        env:
          INTERVIEW: ${{ inputs.withdraw }}
        run: |
          heardhere withdraw -- "$INTERVIEW" 2>&1 | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
      - name: Save the withdrawal
        if: inputs.withdraw
<< save("withdrawn.csv Withdrawn.csv", "Withdraw an interview") >>

      - name: Draft value statements
        if: inputs.draft
        run: |
          heardhere draft 2>&1 | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
      - name: Save the drafts
        if: inputs.draft
<< save("statements/*.md", "Draft value statements") >>


  publish:
    needs: form
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency: publish
    steps:
<< prepare() >>

      - name: Build and publish
        env:
          HEARDHERE_PASSPHRASE: ${{ secrets.HEARDHERE_PASSPHRASE }}
          HEARDHERE_DEPLOY_KEY: ${{ secrets.HEARDHERE_DEPLOY_KEY }}
          RELEASE: ${{ inputs.release }}
        run: |
          heardhere publish --unattended --release="$RELEASE" --output "$RUNNER_TEMP/preview"
      - name: Save what has been reviewed
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
<< save("reviewed.csv .heardhere-salt", "Record what has been reviewed") >>

      - name: Write the review
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        # 1 means only that something needs a person, which the summary has said.
        run: |
          heardhere check || [ $? = 1 ]
      - name: Attach the review
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        uses: actions/upload-artifact@v7
        with:
          name: review
          path: review
          retention-days: 7
          overwrite: true
      - name: Attach the preview
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        uses: actions/upload-artifact@v7
        with:
          name: preview
          path: ${{ runner.temp }}/preview
          retention-days: 7
          overwrite: true
      - name: Keep this run's work
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        uses: actions/cache/save@v6
        with:
          path: .heardhere-cache
          key: work-${{ github.run_id }}-${{ github.run_attempt }}
