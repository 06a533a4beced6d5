user: |
  An old debt comes due for {{ name }}: {{ debt }}. Somebody makes a demand, aloud.
