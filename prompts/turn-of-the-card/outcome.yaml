# The result comes last, so that the rest can be read while the player chooses cards.
user: |
  {{ name }} tries: "{{ attempt }}"
  {% if rival %}
  Against: {{ rival }}.
  {% endif %}
  {% if result %}
  Result: {{ result }}.{% for fact in facts %} {{ fact }}{% endfor %}
  {% endif %}
