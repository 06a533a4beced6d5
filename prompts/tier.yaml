# One paper of corpus/evals/tier.yaml.
purpose: check
system: You check a story game's narration. Read closely, and answer from the text alone.
user: |
  {{ text }}
  {% for name, question in questions.items() %}
  {{ name }}. {{ question.ask }}
  {% endfor %}
