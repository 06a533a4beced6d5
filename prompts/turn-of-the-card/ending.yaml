user: |
  The story ends. The goal is {{ outcome }}.
