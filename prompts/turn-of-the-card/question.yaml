user: |
  The player asks you: "{{ attempt }}"
  Answer in two sentences with what can be seen from here. Nothing happens yet.
