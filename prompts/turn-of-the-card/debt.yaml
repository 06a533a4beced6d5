user: |
  An old debt comes due for {{ name }}: {{ debt }}. Leave it unsolved.
