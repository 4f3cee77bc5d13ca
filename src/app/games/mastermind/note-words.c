#include "app/games/mastermind/note-words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "draw/mastermind/shown-notes.h"

static char *word_times(RkFactKind kind, int digit, int times) {
  if (kind == RK_FACT_AT_MOST && times == 1)
    /* Translators: a short note, that this digit is not in the code twice. */
    return g_strdup_printf(_("no second %d"), digit);
  if (kind == RK_FACT_AT_MOST)
    /* Translators: a short note on how often the digit %1$d is in the code. */
    return g_strdup_printf(ngettext("%1$d at most %2$d time", "%1$d at most %2$d times", times),
                           digit, times);
  if (kind == RK_FACT_AT_LEAST)
    /* Translators: a short note on how often the digit %1$d is in the code. */
    return g_strdup_printf(ngettext("%1$d at least %2$d time", "%1$d at least %2$d times", times),
                           digit, times);
  if (times == 1)
    /* Translators: a short note, that this digit is in the code exactly once. */
    return g_strdup_printf(_("just one %d"), digit);
  /* Translators: a short note on how often the digit %1$d is in the code. */
  return g_strdup_printf(ngettext("%1$d exactly %2$d time", "%1$d exactly %2$d times", times),
                         digit, times);
}

char *rk_word_count(RkFact fact) {
  g_return_val_if_fail(!rk_fact_is_about_place(fact) && fact.digits != 0, NULL);
  if (rk_digits_count(fact.digits) == 1)
    return word_times(fact.kind, g_bit_nth_lsf(fact.digits, -1), fact.number);
  g_autoptr(GString) list = g_string_new(NULL);
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    if (rk_digits_have(fact.digits, digit))
      rk_add_item(list, (const char[]){(char)('0' + digit), '\0'});
  if (fact.kind == RK_FACT_AT_MOST)
    /* Translators: a short note on how many of some digits, like "0, 9", are in the code. */
    return g_strdup_printf(_("at most %1$d of %2$s"), fact.number, list->str);
  if (fact.kind == RK_FACT_AT_LEAST)
    /* Translators: a short note on how many of some digits, like "0, 9", are in the code. */
    return g_strdup_printf(_("at least %1$d of %2$s"), fact.number, list->str);
  /* Translators: a short note on how many of some digits, like "0, 9", are in the code. */
  return g_strdup_printf(C_("note", "%1$d of %2$s"), fact.number, list->str);
}

static char *word_digit_mark(int digit, RkMark mark) {
  if (mark == RK_MARK_CERTAIN)
    /* Translators: this digit is in the secret code. */
    return g_strdup_printf(_("%d is in"), digit);
  if (mark == RK_MARK_RULED_OUT)
    /* Translators: this digit is not in the secret code. */
    return g_strdup_printf(_("%d is out"), digit);
  /* Translators: %d is a digit. */
  return g_strdup_printf(_("No note on %d"), digit);
}

char *rk_word_mark(int digit, int place, RkMark mark) {
  if (place == RK_ANY_PLACE)
    return word_digit_mark(digit, mark);
  if (mark == RK_MARK_CERTAIN)
    /* Translators: a digit, and the number of a place in the code. */
    return g_strdup_printf(_("%1$d is in place %2$d"), digit, place + 1);
  if (mark == RK_MARK_RULED_OUT)
    /* Translators: a digit, and the number of a place in the code. */
    return g_strdup_printf(_("%1$d is not in place %2$d"), digit, place + 1);
  /* Translators: a digit, and the number of a place in the code. */
  return g_strdup_printf(_("Place %2$d: no note on %1$d"), digit, place + 1);
}

char *rk_word_note(RkFact fact) {
  const RkMark mark = rk_fact_mark(fact);
  if (mark == RK_MARK_NONE)
    return rk_word_count(fact);
  return rk_word_mark(g_bit_nth_lsf(fact.digits, -1),
                      rk_fact_is_about_place(fact) ? fact.number : RK_ANY_PLACE, mark);
}

/* Adds a note to a list, with all that the picture shows about it. Frees `text`. */
static void add_note(GString *list, char *text, RkShownNote note) {
  rk_add_item(list, text);
  g_free(text);
  if (note.is_supposed)
    /* Translators: said of a note, after it, like "7 is in, only supposed". */
    rk_add_item(list, C_("note", "only supposed"));
  if (note.is_implied)
    /* Translators: said of a note, after it, like "7 is in, by the other notes". */
    rk_add_item(list, C_("note", "by the other notes"));
  if (note.is_new)
    /* Translators: said of a note, after it, like "7 is in, just found". */
    rk_add_item(list, C_("note", "just found"));
  if (note.doubt == RK_DOUBT_WRONG)
    /* Translators: said of a note, after it, like "7 is in, which is wrong". */
    rk_add_item(list, C_("note", "which is wrong"));
  if (note.doubt == RK_DOUBT_UNPROVED)
    /* Translators: said of a note, after it, like "7 is in, which does not follow yet". */
    rk_add_item(list, C_("note", "which does not follow yet"));
}

void rk_word_describe_note(const RkCodeScene *scene, int index, RkSpotState *state) {
  int place;
  const int digit = rk_code_cell_split(index, &place);
  if (place >= scene->board->rules.size.length)
    return;
  const RkShownNote note = rk_shown_note(scene, digit, place);
  GString *name = g_string_new(NULL);
  add_note(name, rk_word_mark(digit, place, note.mark), note);
  state->name = g_string_free(name, FALSE);
}

void rk_word_describe_peg(const RkCodeScene *scene, int index, RkSpotState *state) {
  int place;
  const int row = rk_code_cell_split(index, &place);
  if (row >= scene->board->n_clues || place >= scene->board->rules.size.length)
    return;
  const int digit = scene->board->clues[row].guess.digits[place];
  const RkShownNote on_digit = rk_shown_note(scene, digit, RK_ANY_PLACE);
  const RkShownNote on_place = rk_shown_note(scene, digit, place);
  GString *name = g_string_new(NULL);
  /* Translators: where a peg is, and its digit. */
  g_string_printf(name, _("Row %1$d, place %2$d: %3$d"), row + 1, place + 1, digit);
  if (on_digit.mark != RK_MARK_NONE)
    add_note(name, rk_word_mark(digit, RK_ANY_PLACE, on_digit.mark), on_digit);
  if (on_place.mark != RK_MARK_NONE && on_digit.mark != RK_MARK_RULED_OUT)
    add_note(name, rk_word_mark(digit, place, on_place.mark), on_place);
  state->name = g_string_free(name, FALSE);
  state->description = g_strdup(_("Mark this peg"));
}

void rk_word_describe_count(const RkCodeScene *scene, int index, RkSpotState *state) {
  RkShownCount counts[RK_MAX_SHOWN_COUNTS];
  if (index >= rk_shown_counts(scene, counts))
    return;
  GString *name = g_string_new(NULL);
  add_note(name, rk_word_count(counts[index].fact), counts[index].note);
  state->name = g_string_free(name, FALSE);
  if (rk_code_scene_takes_notes(scene) && !counts[index].note.is_supposed)
    state->description = g_strdup(_("Erase this note"));
}

char *rk_word_notes(const RkNotes *notes) {
  RkFact facts[RK_MAX_NOTED_FACTS];
  const int count = rk_notes_list(notes, facts);
  GString *list = g_string_new(NULL);
  for (int i = 0; i < count; i++) {
    g_autofree char *text = rk_word_note(facts[i]);
    rk_add_item(list, text);
  }
  return g_string_free(list, FALSE);
}

char *rk_word_wrong_notes(int count) {
  /* Translators: such notes are marked with "!" on the board. */
  return g_strdup_printf(ngettext("%d note is wrong (!).", "%d notes are wrong (!).", count),
                         count);
}
