#include "app/games/mastermind/coach.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/common/widgets/toast.h"
#include "app/games/mastermind/best-guess.h"
#include "app/games/mastermind/open-row.h"
#include "app/games/mastermind/words.h"
#include "draw/mastermind/digit-grid.h"

#define LIST_COLUMNS 22

typedef enum {
  TOKEN_USE_GUESS = 1,
  TOKEN_UNCOVER,
  TOKEN_SEARCH,
  TOKEN_COPY_CODES,
} Token;

static void add_count(RkPanel *panel, const RkStudy *study, gboolean solved) {
  const RkSurvey *survey = &study->survey;
  const int n_clues = study->knowledge.n_clues;
  g_autofree char *count = rk_format_int(survey->codes);
  g_autofree char *headline =
      g_strdup_printf(ngettext("%s code left", "%s codes left", survey->codes), count);
  g_autoptr(GString) trail = g_string_new(NULL);
  for (int step = 0; step < MIN(n_clues, RK_SURVEY_STEPS); step++) {
    g_autofree char *left = rk_format_int(survey->left_after[step]);
    g_string_append_printf(trail, "%s → ", left);
  }
  g_string_append_printf(trail, n_clues > RK_SURVEY_STEPS ? "… → %s" : "%s", count);
  g_autofree char *detail = rk_format_left_to_right(trail->str);
  rk_panel_add_headline(panel, solved ? _("Code cracked") : headline,
                        n_clues > 0 ? detail : _("Any of them could be it."));
}

static void add_advice(RkPanel *panel, const RkCodeEditor *editor) {
  const RkStudy *study = &editor->study;
  const gboolean running = rk_study_is_searching(study);
  if (!study->is_uncovered) {
    rk_panel_add_row(panel, &(RkPanelRow){_("Show the Best Guess"), .token = TOKEN_UNCOVER});
    return;
  }
  if (!study->has_advice) {
    rk_panel_add_text(panel, _("Looking for a good guess…"));
    return;
  }
  g_autofree char *code = rk_word_code(study->advice.guess);
  g_autofree char *expected =
      rk_format_number((double)study->advice.total / study->advice.codes, 2);
  g_autofree char *reason = rk_best_guess_explain(editor);
  const char *chance = study->advice.could_win
                           ? _("It could be the secret.")
                           : _("It cannot be the secret, but it narrows the search.");
  const gboolean proved = study->advice.proved;
  g_autofree char *outlook = g_strdup_printf(
      /* Translators: %s is a number like 2.48, which counts the suggested guess too. */
      proved ? _("Guesses to go: %s on average.") : _("Guesses to go: about %s."), expected);
  g_autofree char *detail =
      study->advice.codes == 1 ? g_strdup(reason) : g_strjoin(" ", chance, reason, outlook, NULL);
  /* Translators: %s is a code, like "0 1 2 3". */
  g_autofree char *label =
      g_strdup_printf(proved ? _("Best guess: %s") : _("Good guess: %s"), code);
  const RkPanelRow row = {
      .label = label,
      .value = proved    ? _("Proved best")
               : running ? _("Searching…")
                         : NULL,
      .detail = detail,
      .token = TOKEN_USE_GUESS,
      .figure = &(RkFigureSpec){rk_paint_code, &study->advice.guess, sizeof(RkCode), 38, code},
  };
  rk_panel_add_row(panel, &row);
  rk_panel_set_gist(panel, label);
  if (!study->advice.proved && study->settled)
    rk_panel_add_row(panel, &(RkPanelRow){running ? _("Stop Searching") : _("Search for a Proof"),
                                          .detail = _("With many codes left it may never end."),
                                          .token = TOKEN_SEARCH});
}

static char *explain_broken_row(const RkCodeEditor *editor, int row) {
  const RkSlots *slots = &editor->scene.slots;
  const RkClue *clue = &editor->shown.clues[row];
  if (!rk_slots_is_full(slots))
    return g_strdup_printf(_("No code with these pegs fits the scores up to guess %d."), row + 1);
  const RkScore score = rk_score(rk_slots_code(slots), clue->guess, editor->shown.rules.scoring);
  g_autofree char *would = rk_word_short_score(score);
  g_autofree char *did = rk_word_short_score(clue->score);
  /* Translators: %2$s and %3$s are like "12", or "1 bull, 2 hits". */
  return g_strdup_printf(_("Your row breaks guess %1$d. If it were the secret, that guess would "
                           "score %2$s and not %3$s."),
                         row + 1, would, did);
}

static gboolean repeats_a_digit(const RkSlots *slots) {
  for (int slot = 0; slot < slots->size.length; slot++)
    if (slots->digits[slot] != RK_NO_PEG && rk_slots_find(slots, slots->digits[slot]) != slot)
      return TRUE;
  return FALSE;
}

static char *check_row(RkCodeEditor *editor) {
  const RkSlots *slots = &editor->scene.slots;
  const RkCodePosition position = rk_mastermind_position(&editor->shown);
  if (rk_slots_is_empty(slots))
    return g_strdup(_("Place a peg to check your row."));
  if (!position.rules.size.repeats && repeats_a_digit(slots))
    return g_strdup(_("Your row repeats a digit, so it cannot be the secret."));
  if (editor->shown.n_clues == 0)
    return g_strdup(_("There are no scores yet to check your row against."));
  const size_t row = rk_clues_first_against(&position, slots);
  if (row == RK_NO_CLUE)
    return g_strdup(rk_slots_is_full(slots)
                        ? _("Your row fits every score, so it could be the secret.")
                        : _("Your row fits so far."));
  editor->scene.flagged[row] = true;
  return explain_broken_row(editor, (int)row);
}

static void add_grid(RkPanel *panel, const RkStudy *study) {
  const RkCodeSize size = study->knowledge.rules.size;
  RkDigitGrid grid = {size.length, size.symbols, size.first};
  g_autoptr(GString) spoken = g_string_new(NULL);
  for (int digit = size.first; digit < size.first + size.symbols; digit++) {
    if (rk_survey_rules_out(&study->survey, digit))
      g_string_append_printf(spoken, _("%d is ruled out."), digit);
    for (int place = 0; place < size.length; place++) {
      RkDigitChance *cell = &grid.cells[digit][place];
      cell->chance = (double)study->survey.places[digit][place] / study->survey.codes;
      g_autofree char *percent = rk_format_percent(cell->chance, 0);
      g_strlcpy(cell->text, cell->chance > 0 ? percent : "–", sizeof cell->text);
      if (cell->chance > 0)
        /* Translators: a digit, the number of a place, and a percentage. */
        g_string_append_printf(spoken, _("%1$d in place %2$d: %3$s."), digit, place + 1, percent);
      g_string_append_c(spoken, ' ');
    }
  }
  rk_panel_add_heading(panel, _("Where each digit can still be"));
  rk_panel_add_figure(panel, &(RkFigureSpec){rk_paint_digit_grid, &grid, sizeof grid,
                                             size.symbols * RK_DIGIT_GRID_LINE, spoken->str});
}

static GString *join_codes(const RkCode *codes, uint32_t count, uint32_t per_line) {
  GString *text = g_string_new(NULL);
  for (uint32_t i = 0; i < count; i++) {
    char digits[RK_CODE_TEXT_SIZE];
    if (i > 0)
      g_string_append(text, i % per_line == 0 ? "\n" : "    ");
    g_string_append(text, rk_code_format(codes[i], digits));
  }
  return text;
}

static void add_list(RkPanel *panel, const RkSurvey *survey) {
  /* Broken into lines here, because wrapping so many words takes longer than a frame. */
  const uint32_t per_line = LIST_COLUMNS / (survey->listed[0].length + 1U);
  g_autoptr(GString) list =
      join_codes(survey->listed, MIN(survey->codes, RK_SURVEY_LISTED), per_line);
  if (survey->codes > RK_SURVEY_LISTED)
    g_string_append(list, "\n…");
  rk_panel_add_heading(panel, _("The codes that are left"));
  rk_panel_add_table(panel, list->str);
  rk_panel_add_row(panel, &(RkPanelRow){_("Copy the Whole List"), .token = TOKEN_COPY_CODES});
}

void rk_code_coach_fill(RkGameView *view, RkPanel *panel) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  RkStudy *study = &editor->study;
  rk_best_guess_ensure(view);
  if (!study->has_survey) {
    rk_panel_add_headline(panel, _("Counting…"), "");
    rk_panel_keep_rest(panel);
    return;
  }
  add_count(panel, study, editor->shown.phase == RK_MASTERMIND_SOLVED);
  if (study->survey.codes == 0) {
    rk_panel_add_text(panel, _("The scores contradict each other. Correct one to go on."));
    return;
  }
  if (editor->shown.phase == RK_MASTERMIND_SOLVED) {
    rk_panel_add_text(panel, _("Review shows what each guess was worth, beside the best one."));
    return;
  }
  if (study->needs_guess)
    add_advice(panel, editor);
  if (editor->scene.entry == RK_ENTRY_GUESS) {
    g_autofree char *check = check_row(editor);
    rk_panel_add_text(panel, check);
  }
  add_grid(panel, study);
  add_list(panel, &study->survey);
}

static void use_guess(RkCodeEditor *editor) {
  const RkCode guess = editor->study.advice.guess;
  if (editor->scene.entry == RK_ENTRY_GUESS) {
    rk_open_row_fill(editor, guess, -1);
    rk_code_editor_edited(editor);
  } else if (editor->shown.phase == RK_MASTERMIND_AWAITS_SCORE) {
    const RkMove move = rk_mastermind_code_move(RK_MASTERMIND_REPLACE, guess);
    rk_game_view_play(editor->view, &move);
  }
  rk_game_view_focus(editor->view);
}

static void copy_codes(RkCodeEditor *editor) {
  const RkCodePosition position = rk_mastermind_position(&editor->shown);
  const uint32_t count = editor->study.survey.codes;
  g_autofree RkCode *codes = g_new(RkCode, count);
  rk_code_filter(&position, codes, count);
  g_autoptr(GString) list = join_codes(codes, count, 1);
  rk_toast_copied(GTK_WIDGET(editor->view), list->str, _("Codes copied"));
}

void rk_code_coach_chosen(RkGameView *view, int token) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  switch ((Token)token) {
  case TOKEN_USE_GUESS:
    if (rk_game_view_is_live(view) && editor->study.has_advice)
      use_guess(editor);
    break;
  case TOKEN_UNCOVER:
    editor->study.is_uncovered = TRUE;
    rk_game_view_refresh(view);
    break;
  case TOKEN_SEARCH:
    if (rk_study_is_searching(&editor->study))
      rk_study_stop(&editor->study);
    else
      rk_study_prove(&editor->study);
    rk_game_view_refresh(view);
    break;
  case TOKEN_COPY_CODES:
    if (editor->study.has_survey)
      copy_codes(editor);
    break;
  }
}
