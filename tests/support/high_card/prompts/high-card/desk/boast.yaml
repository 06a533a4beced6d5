user: "Reword this: {{ idea }}"
