# What happens comes last, so that the rest can be read while the player chooses cards.
user: |
  {% if line %}
  {{ who }}: {{ line }}
  {% endif %}
  {% if happens %}
  Happens: {{ happens | join(" ") }}
  {% endif %}
