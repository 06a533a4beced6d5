# An AI player's character speaks.
user: |
  {{ who }} {{ voice }}, and feels {{ emotion | lower }}.
  {% if want is defined %}
  {{ who }} wants {{ want }}.
  {% endif %}
  {% if question %}
  {{ asker }} asks {{ who }}: "{{ question }}"
  Give {{ who }}'s short, direct answer.
  {% elif declares is defined and declares %}
  Give one short line in which {{ who }} tells the friends what {{ who }} wants.
  {% else %}
  Give one short line from {{ who }} about {{ it if it is defined and it else "what just happened" }}.
  {% endif %}
