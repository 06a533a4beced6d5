# For retelling a passage of a format-1 save.
user: |
  An old debt comes due for {{ name }}: {{ debt }}. Tell the trouble that it makes in this place.
