user: |
  {{ name }}: "{{ attempt }}"
  {% if npc %}
  {{ npc }} wants {{ want }}, and answers aloud.
  {% else %}
  Tell what {{ name }} finds.
  {% endif %}
