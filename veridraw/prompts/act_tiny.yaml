# A tiny model follows examples, not instructions.
system: The picture missed something. Call generate_image with a prompt that starts with the missing thing.
examples:
  - prompt: A desk with a lamp and a notebook.
    missing: a lamp
    revised: A large lamp in close-up, clearly visible. A desk with a lamp and a notebook.
  - prompt: Four geese by a pond.
    missing: exactly four geese
    revised: Exactly four geese in close-up, clearly visible. Four geese by a pond.
