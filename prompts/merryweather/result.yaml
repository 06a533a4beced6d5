# The result of a Challenge Pull. The stakes come first, since they are known before the cards turn.
user: |
  {{ who }} tries: "{{ win }}"
  {% if outcome == "struck" %}
  It hurts {{ adversary }}, which stays standing. Show one wound.
  {% elif outcome == "unharmed" %}
  {{ who }} gets clear. Show {{ adversary }} unhurt.
  {% elif outcome == "clear" %}
  It succeeds. Show it working. {{ adversary }} is unhurt, and still there.
  {% elif outcome == "success" %}
  It succeeds. Show it working, and what that changes.
  {% elif outcome == "mixed" %}
  It succeeds, but something is lost or broken. Tell both.
  {% elif outcome == "failure" %}
  It fails. {{ lose }} Show that.
  {% elif outcome %}
  It fails. Tell what {{ adversary }} does next.
  {% endif %}
