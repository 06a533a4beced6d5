# For retelling a passage of a format-1 save.
user: |
  {% if npc %}
  Next: {{ npc }}, who wants {{ want }}, says one short line aloud.
  {% else %}
  Next: a new problem. Add one small detail of the place. Nobody moves yet.
  {% endif %}
