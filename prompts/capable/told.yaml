# Asked where a passage has too few of a fact's own words to be sure.
purpose: check
system: Say whether somebody who read only the passage would learn each fact, in whatever words.
user: |
  Passage: {{ passage }}
  {% for name, fact in facts.items() %}
  {{ name }}: {{ fact }}
  {% endfor %}
