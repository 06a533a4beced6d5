# Facts put before a cue, one to a line. A line already in the model's window isn't sent again.
user: |
  {% if given.get("lines") %}
  Never include: {{ given.lines | join(", ") }}.
  {% endif %}
  {% if given.get("veils") %}
  Keep off stage: {{ given.veils | join(", ") }}.
  {% endif %}
  {% for summary in given.get("summaries", []) %}
  Earlier: {{ summary }}
  {% endfor %}
  {% for fact in given.get("remembered", []) %}
  Known: {{ fact }}
  {% endfor %}
  {% for gist in given.get("guidance", []) %}
  {{ gist }}
  {% endfor %}
