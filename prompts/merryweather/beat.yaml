# One beat of narration. What is known before the players move comes first.
user: |
  {% if before %}
  Just now: {{ before }}
  {% endif %}
  {% if happens %}
  Use this: {{ happens }}
  {% endif %}
  {% for remark in remarks %}
  {{ "So far" if remark.how == "recap" else remark.who }}: "{{ remark.text }}"
  {% endfor %}
  {% if bring %}
  Bring in, by name: {{ bring | listed }}.
  {% endif %}
  {% if aim == "open" %}
  A new scene, in a new place. Open it with one more exact thing to look at. Nobody speaks yet.
  {% elif aim == "arrive" %}
  {{ npc }} arrives. Give what {{ npc }} says about that business.
  {% elif aim == "reveal" %}
  Show {{ adversary }} blocking the way, and what it says.
  {% elif aim == "weakness" %}
  {{ npc }} names the weakness, then adds a spoken warning.
  {% elif aim == "close" %}
  End the scene on one small thing that a neighbor does.
  {% elif aim == "epilogue" %}
  End the story: tell the next morning in town.
  {% elif aim == "answer" %}
  Tell what {{ npc }} answers.
  {% elif aim == "react" %}
  Tell what {{ who }} finds or what happens.
  {% elif aim == "go on" and bring %}
  Tell where it is and one odd thing about it. The friends do nothing yet.
  {% elif aim == "go on" %}
  Tell what happens next.
  {% endif %}
