app_sources += files(
  'chosen-rules.c',
  'cue-sounds.c',
  'game-view.c',
  'measure-words.c',
  'mode.c',
  'name-editor.c',
  'result-controls.c',
  'review-controls.c',
  'score-words.c',
  'session.c',
  'sessions.c',
)
