# For retelling a passage of a format-1 save.
user: |
  {% if attempt %}
  {{ name }}: {{ attempt }}
  {% if npc %}
  {{ npc }} answers.
  {% endif %}
  {% endif %}
