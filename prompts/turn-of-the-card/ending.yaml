# For retelling a passage of a format-1 save.
user: |
  The story ends. The goal is {{ outcome }}.
