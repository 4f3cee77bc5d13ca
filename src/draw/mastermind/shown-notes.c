#include "draw/mastermind/shown-notes.h"

static const RkNotes *written(const RkCodeScene *scene) {
  static const RkNotes blank;
  if (scene->shown_notes != NULL)
    return scene->shown_notes;
  return rk_mastermind_is_over(scene->board) ? &blank : &scene->board->notes;
}

static RkMark read_supposing(const RkCodeScene *scene, int digit, int place) {
  RkFact facts[RK_MAX_NOTED_FACTS];
  RkNotes all = *written(scene);
  const int count = rk_notes_list(&scene->supposed, facts);
  for (int i = 0; i < count; i++)
    rk_notes_write(&all, facts[i]);
  return rk_notes_read(&all, scene->board->rules.size, digit, place);
}

static RkDoubt doubt(const RkCodeScene *scene, bool is_wrong, bool is_unproved) {
  if (scene->shown_notes != NULL)
    return RK_DOUBT_NONE;
  return is_wrong ? RK_DOUBT_WRONG : is_unproved ? RK_DOUBT_UNPROVED : RK_DOUBT_NONE;
}

RkShownNote rk_shown_note(const RkCodeScene *scene, int digit, int place) {
  const RkNotes *notes = written(scene);
  const RkMark mark = read_supposing(scene, digit, place);
  if (mark == RK_MARK_NONE)
    return (RkShownNote){0};
  RkShownNote note = {mark, .is_new = rk_notes_mark(&scene->concluded, digit, place) == mark};
  note.is_supposed = mark != rk_notes_read(notes, scene->board->rules.size, digit, place);
  note.is_implied =
      mark != rk_notes_mark(note.is_supposed ? &scene->supposed : notes, digit, place);
  if (!note.is_supposed && !note.is_implied)
    note.doubt = doubt(scene, rk_notes_mark(&scene->check.wrong, digit, place) == mark,
                       rk_notes_mark(&scene->check.unproved, digit, place) == mark);
  return note;
}

static RkShownCount shown_count(const RkCodeScene *scene, RkFact fact, bool is_supposed) {
  const RkShownNote note = {RK_MARK_CERTAIN,
                            doubt(scene, rk_notes_have_count(&scene->check.wrong, fact),
                                  rk_notes_have_count(&scene->check.unproved, fact)),
                            .is_supposed = is_supposed,
                            .is_new = rk_notes_have_count(&scene->concluded, fact)};
  return (RkShownCount){fact, note};
}

int rk_shown_counts(const RkCodeScene *scene, RkShownCount counts[RK_MAX_SHOWN_COUNTS]) {
  const RkNotes *notes = written(scene);
  int count = 0;
  for (int i = 0; i < notes->n_counts; i++)
    counts[count++] = shown_count(scene, notes->counts[i], false);
  for (int i = 0; i < scene->supposed.n_counts; i++)
    if (!rk_notes_have_count(notes, scene->supposed.counts[i]))
      counts[count++] = shown_count(scene, scene->supposed.counts[i], true);
  return count;
}

static bool was_played(const RkMastermind *board, int digit, int place) {
  for (int row = 0; row < board->n_clues; row++)
    if (board->clues[row].guess.digits[place] == digit)
      return true;
  return false;
}

bool rk_shown_notes_need_grid(const RkCodeScene *scene, bool has_room) {
  if (rk_code_scene_is_marking(scene) || scene->shown_notes != NULL ||
      !rk_notes_are_blank(&scene->supposed))
    return true;
  const RkNotes *notes = written(scene);
  for (int place = 0; place < RK_CODE_MAX_LENGTH; place++)
    for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
      if (notes->places[place][digit] != RK_MARK_NONE &&
          (has_room || !was_played(scene->board, digit, place)))
        return true;
  return false;
}
