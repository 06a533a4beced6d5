# An AI player's character speaks.
user: |
  {{ who }} {{ voice }}, and feels {{ emotion | lower }}.
  {% if question %}
  {{ asker }} asks {{ who }}: "{{ question }}"
  Give {{ who }}'s short, direct answer.
  {% else %}
  Give one short line from {{ who }} about what just happened.
  {% endif %}
