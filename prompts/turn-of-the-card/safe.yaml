user: |
  {{ name }}: "{{ attempt }}"
  {% if npc %}
  {{ npc }} wants {{ want }}, and answers aloud, giving nothing away.
  {% else %}
  Tell what {{ name }} finds.
  {% endif %}
