site_name: Lexhorn
site_description: A statute compiler. A model proposes; the kernel decides; a person signs.
site_dir: _build
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.footer]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: blue grey
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: blue grey
markdown_extensions:
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true }
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - Overview: index.md
  - Tutorial: tutorial.md
  - The web page: page.md
  - Writing law:
      - The language: language.md
      - What a case means: meaning.md
      - Editing: editing.md
      - Publishing a pack: publishing.md
      - Gates: gates.md
      - Testing a pack: testing.md
      - Comparing two laws: diff.md
      - Formalising with a model: formalising.md
  - Deciding cases:
      - Case files: cases.md
      - Documents: documents.md
      - Results: results.md
      - Asking questions: questions.md
      - Judgments: judgments.md
      - The docket: docket.md
      - Certificates: certificates.md
      - Batches: batches.md
      - Commands and limits: commands.md
  - Reading narratives:
      - The reader: reader.md
      - Fitted models: models.md
      - Setting up language models: language-models.md
      - Reading with language models: counsel.md
      - Sentencing: sentencing.md
      - Evaluation: evaluation.md
  - Checking arguments:
      - Debates: debates.md
      - Safeguards: safeguards.md
      - Auditing a brief: audit.md
      - The moot court: moot.md
  - For other programs:
      - Python: python.md
      - HTTP and MCP: serving.md
  - Packs:
      - PRC Criminal Law: prc.md
      - Stating PRC cases: prc-facts.md
      - PRC private lending: prc-lending.md
      - US drug offences: us-drugs.md
  - Measured figures: figures.md
  - Speed: speed.md
  - Architecture: architecture.md
  - Development: development.md
