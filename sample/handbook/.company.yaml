# The names that documents may use in `applies_to`, `readers` and `owners`.
attributes:
  location:
    # Each office, with the other names that people and documents give it.
    Shanghai: [上海]
    Singapore: [新加坡]
groups: [engineering, finance, hr, it]
