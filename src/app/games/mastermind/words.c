#include "app/games/mastermind/words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/mastermind/note-words.h"
#include "app/games/mastermind/points.h"
#include "draw/label.h"
#include "draw/mastermind/shown-notes.h"

char *rk_word_code(RkCode code) {
  g_autoptr(GString) digits = g_string_new(NULL);
  for (int place = 0; place < code.length; place++)
    g_string_append_printf(digits, place > 0 ? " %d" : "%d", code.digits[place]);
  return rk_format_unbroken(digits->str);
}

char *rk_word_bulls(int bulls) {
  /* Translators: a bull is a right digit in the right place. */
  return g_strdup_printf(ngettext("%d bull", "%d bulls", bulls), bulls);
}

char *rk_word_hits(int hits) {
  /* Translators: a hit is a right digit in the wrong place. */
  return g_strdup_printf(ngettext("%d hit", "%d hits", hits), hits);
}

char *rk_word_score(RkScore score) {
  g_autofree char *bulls = rk_word_bulls(score.bulls);
  g_autofree char *hits = rk_word_hits(score.hits);
  if (!rk_points_are_shown())
    /* Translators: like "1 bull, 2 hits". */
    return g_strdup_printf(C_("score", "%1$s, %2$s"), bulls, hits);
  /* Translators: like "1 bull, 2 hits, score 12". */
  return g_strdup_printf(_("%1$s, %2$s, score %3$d"), bulls, hits, rk_score_number(score));
}

char *rk_word_short_score(RkScore score) {
  return rk_points_are_shown() ? g_strdup_printf("%d", rk_score_number(score))
                               : rk_word_score(score);
}

char *rk_word_clue(int row, const RkClue *clue) {
  g_autofree char *code = rk_word_code(clue->guess);
  g_autofree char *score = rk_word_score(clue->score);
  /* Translators: like "Guess 2: 4 5 6 7, 1 bull, 2 hits, score 12". */
  return g_strdup_printf(_("Guess %1$d: %2$s, %3$s"), row + 1, code, score);
}

char *rk_word_broken_clue(const RkMastermind *board, RkCode guess, int row) {
  const RkScore real = board->clues[row].score;
  const RkScore supposed = rk_score(guess, board->clues[row].guess, board->rules.scoring);
  if (supposed.bulls != real.bulls)
    return g_strdup_printf(
        ngettext("If this were the secret, row %1$d would have had %2$d bull, not %3$d.",
                 "If this were the secret, row %1$d would have had %2$d bulls, not %3$d.",
                 supposed.bulls),
        row + 1, supposed.bulls, real.bulls);
  return g_strdup_printf(
      ngettext("If this were the secret, row %1$d would have had %2$d hit, not %3$d.",
               "If this were the secret, row %1$d would have had %2$d hits, not %3$d.",
               supposed.hits),
      row + 1, supposed.hits, real.hits);
}

static RkCodeWords words_on_board(void) {
  return (RkCodeWords){
      /* Translators: right digits in the right place. Keep it short. */
      .bulls = _("Bulls"),
      /* Translators: right digits in the wrong place. Keep it short. */
      .hits = _("Hits"),
      .bull_rule = _("Right digit, right place"),
      .hit_rule = _("Right digit, wrong place"),
      /* Translators: the strip of paper that a printing calculator writes on. */
      .tape = _("Paper Tape"),
      .set_up = _("Set Up"),
      /* Translators: beside the row in which a puzzle is answered. Keep it short. */
      .answer = C_("puzzle", "Answer"),
      .count = rk_word_count,
  };
}

const char *rk_word_strategy(RkStrategy strategy) {
  return _(rk_strategies[strategy].label);
}

void rk_word_label_scene(RkCodeScene *scene) {
  const int guesses = scene->board->n_clues;
  g_autofree char *text =
      g_strdup_printf(ngettext("Cracked in %d guess!", "Cracked in %d guesses!", guesses), guesses);
  const bool cracked = scene->board->phase == RK_MASTERMIND_SOLVED && !scene->is_setting_up;
  /* Translators: on a ribbon, when a puzzle has been answered. */
  RK_LABEL_COPY(scene->banner, !cracked ? "" : scene->is_puzzle ? _("Solved!") : text);
  scene->hides_points = !rk_points_are_shown();
  scene->words = words_on_board();
}

static void describe_secret(const RkCodeScene *scene, RkSpotState *state) {
  g_autofree char *code = rk_word_code(scene->board->secret);
  state->name = rk_code_scene_shows_secret(scene) ? g_strdup_printf(_("Secret: %s"), code)
                                                  : g_strdup(_("Secret, hidden"));
  if (scene->is_puzzle)
    return;
  if (scene->is_setting_up) {
    state->description = g_strdup(_("Choose the secret"));
    state->idle = FALSE;
  } else if (scene->scores_by_hand && scene->board->secret.length == 0) {
    state->description = g_strdup(_("Enter your code, and the board scores for you"));
  }
}

static void describe_digit(const RkCodeScene *scene, int digit, RkSpotState *state) {
  const RkMark mark = rk_shown_note(scene, digit, RK_ANY_PLACE).mark;
  if (mark == RK_MARK_RULED_OUT)
    state->name = g_strdup_printf(_("Digit %d, ruled out"), digit);
  else if (mark == RK_MARK_CERTAIN)
    state->name = g_strdup_printf(_("Digit %d, certain"), digit);
  else
    state->name = g_strdup_printf(_("Digit %d"), digit);
  if (rk_slots_find(&scene->slots, digit) >= 0 && !rk_code_scene_is_face_down(scene))
    state->description = g_strdup(_("Already in the row"));
}

static void describe_slot(const RkCodeScene *scene, int slot, RkSpotState *state) {
  const int digit = scene->slots.digits[slot];
  if (digit == RK_NO_PEG)
    state->name = g_strdup_printf(_("Slot %d, empty"), slot + 1);
  else if (rk_code_scene_is_face_down(scene))
    state->name = g_strdup_printf(_("Slot %d, filled"), slot + 1);
  else if (scene->slots.held[slot])
    /* Translators: the slot's number, and the digit in it, which stays for the next row. */
    state->name = g_strdup_printf(_("Slot %1$d: %2$d, held"), slot + 1, digit);
  else
    /* Translators: the slot's number, and the digit in it. */
    state->name = g_strdup_printf(_("Slot %1$d: %2$d"), slot + 1, digit);
  state->pressed = scene->picked == slot;
}

static char *name_clue(const RkCodeScene *scene, int row) {
  const RkClue *clue = &scene->board->clues[row];
  if (!scene->is_puzzle)
    return rk_word_clue(row, clue);
  g_autofree char *code = rk_word_code(clue->guess);
  g_autofree char *score = rk_word_score(clue->score);
  if (row == rk_code_scene_answer_row(scene))
    /* Translators: %s is a code, like "0 1 2 3". */
    return g_strdup_printf(_("Answer: %s"), code);
  /* Translators: a clue of a puzzle, like "Row 2: 4 5 6 7, 1 bull, 2 hits, score 12". */
  return g_strdup_printf(_("Row %1$d: %2$s, %3$s"), row + 1, code, score);
}

/* What a click on a row does, or NULL. */
static const char *row_action(const RkCodeScene *scene) {
  if (scene->entry == RK_ENTRY_NONE || scene->entry == RK_ENTRY_SECRET ||
      rk_code_scene_is_marking(scene))
    return NULL;
  if (scene->scores_by_hand && scene->board->secret.length == 0)
    return _("Correct this score");
  return scene->is_puzzle ? _("Copy this row to the answer") : _("Copy this guess to the open row");
}

static void describe_row(const RkCodeScene *scene, int row, RkSpotState *state) {
  const RkMastermind *board = scene->board;
  if (row >= board->n_clues)
    return;
  g_autofree char *clue = name_clue(scene, row);
  g_autofree char *code = rk_word_code(board->clues[row].guess);
  if (rk_mastermind_secret_is_unfinished(board))
    /* Translators: a row that has no score yet, like "Guess 2: 4 5 6 7". */
    state->name = g_strdup_printf(_("Guess %1$d: %2$s"), row + 1, code);
  else if (board->phase == RK_MASTERMIND_AWAITS_CORRECTION && scene->flagged[row])
    /* Translators: %s is a guess with its score. */
    state->name = g_strdup_printf(_("%s, could be wrong"), clue);
  else
    state->name = g_steal_pointer(&clue);
  /* Translators: said of a row that a hint points at. */
  state->description = scene->lit[row]
                           ? g_strjoin(" ", _("Look at this row."), row_action(scene), NULL)
                           : g_strdup(row_action(scene));
  state->pressed = scene->entry == RK_ENTRY_SCORE && scene->score_row == row;
}

static void describe_player(const RkPlayerPlate *plate, RkSpotState *state) {
  /* Translators: a player's name, what they are doing, and their points. */
  state->name =
      g_strdup_printf(_("%1$s, %2$s, points: %3$s"), plate->name, plate->role, plate->points);
  state->description = plate->is_editable ? g_strdup(_("Change the name")) : NULL;
  state->idle = !plate->is_editable;
}

void rk_word_describe_spot(const RkCodeScene *scene, int spot, RkSpotState *state) {
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  state->idle = scene->entry == RK_ENTRY_NONE;
  switch (run) {
  case RK_CODE_SPOT_SECRET:
    describe_secret(scene, state);
    break;
  case RK_CODE_SPOT_ERASE:
    state->name = g_strdup(_("Take Back a Peg"));
    state->idle = rk_slots_is_empty(&scene->slots);
    break;
  case RK_CODE_SPOT_TOOL:
    state->name = g_strdup(scene->tool == RK_TOOL_EYE ? _("Show the Secret")
                                                      : _("Mark Digits and Hold Pegs"));
    state->pressed = scene->tool_on;
    break;
  case RK_CODE_SPOT_UP:
  case RK_CODE_SPOT_DOWN:
    state->name = g_strdup(run == RK_CODE_SPOT_UP ? _("Earlier Rows") : _("Later Rows"));
    state->idle = FALSE;
    break;
  case RK_CODE_SPOT_TAPE:
    state->name = g_strdup(_("Copy Paper Tape"));
    state->idle = scene->board->n_clues == 0;
    break;
  case RK_CODE_SPOT_NEXT_ROW:
    state->name = g_strdup(_("Next Row"));
    break;
  case RK_CODE_SPOT_PLAYER:
    describe_player(&scene->players[index], state);
    break;
  case RK_CODE_SPOT_DIGIT:
    describe_digit(scene, index, state);
    break;
  case RK_CODE_SPOT_SLOT:
    describe_slot(scene, index, state);
    break;
  case RK_CODE_SPOT_BULLS:
    state->name = rk_word_bulls(index);
    state->pressed = scene->has_score && scene->score.bulls == index;
    break;
  case RK_CODE_SPOT_HITS:
    state->name = rk_word_hits(index);
    state->pressed = scene->has_score && scene->score.hits == index;
    break;
  case RK_CODE_SPOT_COUNT:
    rk_word_describe_count(scene, index, state);
    break;
  case RK_CODE_SPOT_NOTE:
    rk_word_describe_note(scene, index, state);
    break;
  case RK_CODE_SPOT_PEG:
    rk_word_describe_peg(scene, index, state);
    break;
  case RK_CODE_SPOT_ROW:
    describe_row(scene, index, state);
    break;
  }
}
