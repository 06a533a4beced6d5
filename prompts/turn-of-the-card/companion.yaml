# An AI companion is spoken to aloud.
user: |
  {{ situation }}
  {{ who }}, {{ concept }}, is in the party, and knows only what the others know.
  Player: {{ who }}, {{ said }}
  Happens: {{ who }} gives a short, direct answer.{% if lead %} {{ who }} suggests that they {{ lead }}.{% endif %}
