# One beat of narration. What is known before the players move comes first.
user: |
  {% if happens %}
  Then this happens: {{ happens }}
  {% endif %}
  {% for remark in remarks %}
  {{ "So far" if remark.how == "recap" else remark.who }}: "{{ remark.text }}"
  {% endfor %}
  {% if bring %}
  Bring in, by name: {{ bring | listed }}.
  {% endif %}
  {% if aim == "open" %}
  Open the scene with one more exact thing to look at. Nobody speaks yet.
  {% elif aim == "arrive" %}
  {{ npc }} arrives. Give what {{ npc }} says about that business.
  {% elif aim == "reveal" %}
  Show {{ adversary }} blocking the way, and what it says.
  {% elif aim == "weakness" %}
  {{ npc }} names the weakness, then adds a spoken warning.
  {% elif aim == "close" %}
  Tell {{ "what comes of that" if who else "who leaves, and what is left behind" }}. Start nothing new.
  {% elif aim == "finale" %}
  Tell {{ 'what comes of that, and ' if who }}what {{ adversary }} says.
  {% elif aim == "epilogue" %}
  End the story: tell the next morning in town.
  {% elif aim == "answer" %}
  Tell what {{ npc }} answers{{ ", then what happens" if happens }}.
  {% elif aim == "react" %}
  Tell what {{ who }} finds{{ ", then" if happens else " or" }} what happens.
  {% elif aim == "go on" %}
  Tell what happens next.
  {% endif %}
