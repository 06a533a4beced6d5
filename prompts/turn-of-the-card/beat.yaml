user: |
  {% if npc %}
  Next: {{ npc }}, who wants {{ want }}, says one short line aloud.
  {% else %}
  Next: a new problem. Add one sound or sight, and leave it unsolved.
  {% endif %}
