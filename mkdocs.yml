site_name: kbfind
site_description: Find the line that killed your GPU or multi-node training job, and the fix.
docs_dir: site
site_dir: build/site
theme:
  name: material
  font: false
  features: [content.code.copy]
markdown_extensions: [tables, pymdownx.superfences]
nav:
  - index.md
  - command.md
  - jobs.md
  - json.md
  - cases.md
  - diagnosis.md
  - accuracy.md
  - speed.md
  - limits.md
