# Publishes the fictional demo town. It is not for real transcripts: see docs/publishing.md.
# Switch it on once, under Settings > Pages > Source > GitHub Actions.
name: Demo

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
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
      - name: Keep the work between runs
        uses: actions/cache@v6
        with:
          path: .heardhere-cache
          key: work-${{ github.sha }}
          restore-keys: work-
      - name: Install heardhere
        run: python -m pip install --quiet .
      # The folders are named here, so that no setting can bring in files that were not checked.
      - name: Build the demo
        run: heardhere build corpus --output site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
