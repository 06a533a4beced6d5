user: |
  An old debt comes due for {{ name }}: {{ debt }}. Tell the trouble that it makes in this place.
