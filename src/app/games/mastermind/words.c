#include "app/games/mastermind/words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "draw/label.h"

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
  /* Translators: like "1 bull, 2 hits, score 12". */
  return g_strdup_printf(_("%1$s, %2$s, score %3$d"), bulls, hits, rk_score_number(score));
}

char *rk_word_clue(int row, const RkClue *clue) {
  g_autofree char *code = rk_word_code(clue->guess);
  g_autofree char *score = rk_word_score(clue->score);
  /* Translators: like "Guess 2: 4 5 6 7, 1 bull, 2 hits, score 12". */
  return g_strdup_printf(_("Guess %1$d: %2$s, %3$s"), row + 1, code, score);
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
  RK_LABEL_COPY(scene->banner, cracked ? text : "");
  scene->words = words_on_board();
}

static void describe_secret(const RkCodeScene *scene, RkSpotState *state) {
  g_autofree char *code = rk_word_code(scene->board->secret);
  state->name = rk_code_scene_shows_secret(scene) ? g_strdup_printf(_("Secret: %s"), code)
                                                  : g_strdup(_("Secret, hidden"));
  if (scene->is_setting_up) {
    state->description = g_strdup(_("Choose the secret"));
    state->idle = FALSE;
  } else if (scene->scores_by_hand && scene->board->secret.length == 0) {
    state->description = g_strdup(_("Enter your code, and the board scores for you"));
  }
}

static void describe_digit(const RkCodeScene *scene, int digit, RkSpotState *state) {
  const RkMark mark = scene->board->notes.digits[digit];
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

static void describe_row(const RkCodeScene *scene, int row, RkSpotState *state) {
  const RkMastermind *board = scene->board;
  if (row >= board->n_clues)
    return;
  g_autofree char *clue = rk_word_clue(row, &board->clues[row]);
  g_autofree char *code = rk_word_code(board->clues[row].guess);
  if (rk_mastermind_secret_is_unfinished(board))
    /* Translators: a row that has no score yet, like "Guess 2: 4 5 6 7". */
    state->name = g_strdup_printf(_("Guess %1$d: %2$s"), row + 1, code);
  else if (board->phase == RK_MASTERMIND_AWAITS_CORRECTION && scene->flagged[row])
    /* Translators: %s is a guess with its score. */
    state->name = g_strdup_printf(_("%s, could be wrong"), clue);
  else
    state->name = g_steal_pointer(&clue);
  if (scene->entry != RK_ENTRY_NONE && scene->entry != RK_ENTRY_SECRET)
    state->description = g_strdup(scene->scores_by_hand && board->secret.length == 0
                                      ? _("Correct this score")
                                      : _("Copy this guess to the open row"));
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
  case RK_CODE_SPOT_ROW:
    describe_row(scene, index, state);
    break;
  }
}
