# One beat of narration. What is known before the players move comes first.
user: |
  {% if there is defined and there %}
  The friends are {{ there }}{% if company %}, with {{ company | listed }}{% endif %}.
  {% endif %}
  {% if before %}
  Just now: {{ before }}
  {% endif %}
  {% if happens %}
  Use this: {{ happens }}
  {% endif %}
  {% for remark in remarks %}
  {{ "So far" if remark.how == "recap" else remark.who }}: "{{ remark.text }}"
  {% endfor %}
  {% if question is defined and question %}
  Unexplained: {{ question }}
  {% endif %}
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
  {% elif aim == "worsen" and sort == "person" %}
  All that is true. Go on from there: tell the next thing that {{ it }} does and says, which makes it worse. Explain nothing. {{ bend }}. The friends do nothing yet.
  {% elif aim == "worsen" %}
  All that is true. Go on from there: tell the next thing that happens with {{ it }}, which makes it worse. Explain nothing. {{ bend }}. The friends do nothing yet.
  {% elif aim == "hint" %}
  Show one small clue on or beside {{ it }}, such as a name, a date or a mark. It answers only part of this. {{ bend }}.
  {% elif aim == "want" %}
  {{ known }} Tell one thing that {{ it }} does in order {{ want }}, and says.
  {% elif aim == "return" %}
  That was {{ when }}. Now {{ it }} turns up again, here. Tell how, and one thing that has changed. Explain nothing.
  {% elif aim == "spotlight" %}
  Tell one thing about {{ it }} that is meant for {{ who }} alone. {{ who }} does nothing yet.
  {% elif aim == "go on" and bring %}
  Tell where it is and one odd thing about it. The friends do nothing yet.
  {% elif aim == "go on" %}
  Tell what happens next.
  {% endif %}
