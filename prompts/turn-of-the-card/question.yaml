# For retelling a passage of a format-1 save.
user: |
  The player asks you: "{{ attempt }}"
  Answer in two sentences with what can be seen from here. Nothing happens yet.
