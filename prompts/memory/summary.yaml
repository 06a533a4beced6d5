purpose: aside
max_tokens: 110
system: >-
  Summarise a scene from a story in two short sentences, in the past tense. Keep the names, and what
  was found, lost or promised. Add nothing.
user: |
  {% for passage in passages %}
  {{ passage }}
  {% endfor %}
