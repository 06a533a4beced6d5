# For retelling a passage of a format-1 save.
user: |
  {{ name }} tries: "{{ attempt }}"
  {% if rival %}
  Against: {{ rival }}.
  {% endif %}
  {% if result %}
  Result: {{ result }}.{% for fact in facts %} {{ fact }}{% endfor %}
  {% endif %}
