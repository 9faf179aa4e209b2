name: kbfind did not know this
description: A failure that got no diagnosis, or a wrong one.
title: "Unknown: "
body:
  - type: markdown
    attributes:
      value: If you know the fix, `kbfind new LOG` drafts the case, and CONTRIBUTING.md has the rest.
  - type: textarea
    id: answer
    attributes:
      label: What kbfind said
      description: Paste the output of `kbfind --markdown --all LOG`. It replaces names, addresses and tokens.
    validations:
      required: true
  - type: textarea
    id: log
    attributes:
      label: The log around the first error
      description: Twenty lines or so, as the program printed them. Nothing is replaced here.
      render: text
  - type: textarea
    id: cause
    attributes:
      label: The cause and the fix, if you found them
      description: With a link to the thread, docs or source that confirms it.
  - type: checkboxes
    id: privacy
    attributes:
      label: Before you post
      options:
        - label: I have read what I pasted, and it holds nothing private.
          required: true
