model_sources += files(
  'claims.c',
  'conclusion-words.c',
  'counting-words.c',
  'givens.c',
  'idea.c',
  'infer.c',
  'link-words.c',
  'phrase.c',
  'proof.c',
  'reasoner.c',
  'row-words.c',
  'suppose.c',
)
