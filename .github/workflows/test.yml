name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The tests build corpus/, and a failure can print its words in a public log.
      - name: Stop unless corpus/ holds only the demo
        run: .github/only-the-demo
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - name: Keep the model between runs
        uses: actions/cache@v6
        with:
          path: ~/.cache/huggingface
          key: model-${{ hashFiles('generator/heardhere/vectors/embeddings.py') }}
      - name: Test
        run: .ci/run
