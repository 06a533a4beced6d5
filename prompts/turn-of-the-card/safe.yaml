# Every token here is read while the player waits, so the stage's examples do the explaining.
user: |
  {% if attempt %}
  {{ name }}: {{ attempt }}
  {% if npc %}
  {{ npc }} answers.
  {% endif %}
  {% endif %}
