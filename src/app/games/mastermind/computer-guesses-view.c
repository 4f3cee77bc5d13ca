/* Computer Guesses: the tray turns into a pad for scores. */
#include <glib/gi18n.h>

#include "app/common/system/work.h"
#include "app/games/mastermind/help.h"
#include "app/games/mastermind/input.h"
#include "app/games/mastermind/modes.h"
#include "app/games/mastermind/open-row.h"
#include "app/games/mastermind/options.h"
#include "app/games/mastermind/prompt.h"
#include "app/games/mastermind/words.h"
#include "model/mastermind/computer-guesses.h"
#include "model/mastermind/refusals.h"
#include "model/mastermind/score-text.h"

#define THINKING_SECONDS 0.45
#define WATCHING_SECONDS 1.9

G_DECLARE_FINAL_TYPE(RkComputerView, rk_computer_view, RK, COMPUTER_VIEW, RkCodeView)

struct _RkComputerView {
  RkCodeView parent_instance;
  GtkWidget *secret_button, *edit_button, *cancel_button, *skip_button;
  RkCode guess; /* the computer's next, once it is known */
  gboolean paused;
  gboolean hurries;
  RkScoreTyping typing;
};

G_DEFINE_FINAL_TYPE(RkComputerView, rk_computer_view, RK_TYPE_CODE_VIEW)

typedef struct {
  RkKnowledge knowledge;
  RkStrategy strategy;
  RkCode guess;
} Thought;

static void think(RkWork *work, gpointer data) {
  Thought *thought = data;
  const RkCodePosition position = rk_knowledge_position(&thought->knowledge);
  const RkSolveWatch watch = {rk_work_is_cancelled, .data = work};
  rk_strategy_guess(thought->strategy, &position, &watch, &thought->guess);
}

static void end_pause(RkGameView *view) {
  RkComputerView *self = RK_COMPUTER_VIEW(view);
  self->paused = FALSE;
  if (self->guess.length == 0)
    return;
  const RkMove move = rk_mastermind_code_move(RK_MASTERMIND_GUESS, self->guess);
  rk_game_view_play(view, &move);
}

static void on_thought(gpointer owner, gpointer data) {
  RK_COMPUTER_VIEW(owner)->guess = ((Thought *)data)->guess;
  /* As a step, so that it waits while play is paused. */
  if (!RK_COMPUTER_VIEW(owner)->paused)
    rk_game_view_schedule(owner, 0, end_pause);
}

static void start_turn(RkCodeTable *table) {
  static const RkWorkType type = {think, NULL, on_thought, g_free};
  RkComputerView *self = RK_COMPUTER_VIEW(table->view);
  const RkMastermind *board = &table->shown;
  self->guess = (RkCode){0};
  self->paused = !self->hurries && board->n_clues > 0;
  if (self->paused)
    rk_game_view_schedule(
        table->view, board->secret.length > 0 ? WATCHING_SECONDS : THINKING_SECONDS, end_pause);

  Thought *thought = g_new0(Thought, 1);
  rk_knowledge_init(&thought->knowledge, board);
  thought->strategy =
      (RkStrategy)rk_game_view_get_record(table->view)->rules.values[RK_COMPUTER_GUESSES_STRATEGY];
  rk_work_start(&type, self, thought, rk_game_view_get_cancellable(table->view));
}

static void skip(RkGameView *view) {
  RK_COMPUTER_VIEW(view)->hurries = rk_code_view_get_table(view)->shown.secret.length > 0;
  rk_game_view_skip(view);
}

static RkScoreTyping *typing_of(const RkCodeTable *table) {
  return &RK_COMPUTER_VIEW(table->view)->typing;
}

static void open_score(RkCodeTable *table, int row) {
  RkCodeScene *scene = &table->scene;
  rk_code_table_set_entry(table, RK_ENTRY_SCORE);
  if (table->shown.unscored.length > 0)
    rk_draft_fill(&scene->draft, table->shown.unscored);
  scene->score_row = row;
  scene->has_score = row < table->shown.n_clues;
  scene->score = scene->has_score ? table->shown.clues[row].score : (RkScore){0};
  *typing_of(table) = (RkScoreTyping){0};
  rk_code_table_show_row(table, row);
}

/* The row that a score is due for: the open one, or the last that could be wrong. */
static int row_to_score(const RkCodeTable *table) {
  if (table->shown.phase == RK_MASTERMIND_AWAITS_SCORE)
    return table->shown.n_clues;
  for (int row = table->shown.n_clues - 1; row >= 0; row--)
    if (table->scene.flagged[row])
      return row;
  return table->shown.n_clues - 1;
}

static void arrange(RkCodeTable *table, RkChange change) {
  RkCodeScene *scene = &table->scene;
  const RkMastermind *board = &table->shown;
  const RkCodePosition position = rk_mastermind_position(board);
  scene->scores_by_hand = true;
  if (change != RK_CHANGE_MOVED)
    RK_COMPUTER_VIEW(table->view)->hurries = FALSE;
  rk_code_table_set_entry(table, RK_ENTRY_NONE);
  scene->has_score = board->n_clues > 0;
  if (scene->has_score)
    scene->score = board->clues[board->n_clues - 1].score;

  if (board->phase == RK_MASTERMIND_AWAITS_GUESS && rk_game_view_is_live(table->view))
    start_turn(table);
  if (board->phase == RK_MASTERMIND_AWAITS_CORRECTION)
    for (int row = 0; row < board->n_clues; row++)
      scene->flagged[row] = rk_clues_could_be_the_slip(&position, (size_t)row);
  if (board->phase == RK_MASTERMIND_AWAITS_SCORE && change == RK_CHANGE_MOVED)
    rk_open_row_fill(table, board->unscored, -1);
  if (board->phase == RK_MASTERMIND_AWAITS_SCORE || board->phase == RK_MASTERMIND_AWAITS_CORRECTION)
    open_score(table, row_to_score(table));
}

static gboolean is_sidetracked(const RkCodeTable *table) {
  return rk_code_table_is_editing(table) ||
         (table->scene.entry == RK_ENTRY_SCORE && table->scene.score_row != row_to_score(table) &&
          table->shown.phase == RK_MASTERMIND_AWAITS_SCORE);
}

static void prompt(RkCodeTable *table) {
  RkComputerView *self = RK_COMPUTER_VIEW(table->view);
  const RkEntry entry = table->scene.entry;
  const gboolean watches = table->shown.secret.length > 0;
  const gboolean scores = !watches && !is_sidetracked(table);
  gtk_widget_set_visible(self->secret_button, scores);
  gtk_widget_set_sensitive(self->secret_button, entry == RK_ENTRY_SCORE);
  gtk_widget_set_visible(self->edit_button, scores);
  gtk_widget_set_sensitive(self->edit_button, table->shown.phase == RK_MASTERMIND_AWAITS_SCORE);
  gtk_widget_set_visible(self->cancel_button, is_sidetracked(table));
  gtk_widget_set_visible(self->skip_button, watches);
  gtk_widget_set_visible(table->submit, !watches);
  if (entry == RK_ENTRY_SCORE && !table->scene.has_score && self->typing.text[0] != '\0')
    rk_prompt_unfinished_score(table, self->typing.text);
  else
    rk_prompt_scorer(table);
}

static void submit(RkCodeTable *table) {
  const RkCodeScene *scene = &table->scene;
  const RkMastermindVerb verb =
      scene->entry == RK_ENTRY_SECRET ? RK_MASTERMIND_SECRET : RK_MASTERMIND_REPLACE;
  const RkMove move =
      scene->entry == RK_ENTRY_SCORE
          ? rk_computer_guesses_score_move(&table->shown, scene->score_row, scene->score)
          : rk_mastermind_code_move(verb, rk_draft_code(&scene->draft));
  const int row = scene->score_row;
  const bool corrects =
      scene->entry == RK_ENTRY_SCORE && table->shown.phase == RK_MASTERMIND_AWAITS_CORRECTION;
  const RkRefusal refusal = rk_game_view_play(table->view, &move);
  if (refusal == RK_OK && corrects && table->shown.phase == RK_MASTERMIND_AWAITS_CORRECTION)
    rk_prompt_failed_correction(table, row);
  if (refusal == &rk_refused_impossible_score) {
    rk_prompt_impossible_score(table, scene->score);
    *typing_of(table) = (RkScoreTyping){0};
  }
}

static void begin_entry(RkCodeTable *table, RkEntry entry) {
  rk_code_table_set_entry(table, entry);
  rk_code_table_show_row(table, table->shown.n_clues);
  rk_board_set_focused(table->board, RK_CODE_SPOT_SLOT);
  rk_code_table_edited(table);
  rk_game_view_focus(table->view);
}

static void enter_secret(RkGameView *view) {
  begin_entry(rk_code_view_get_table(view), RK_ENTRY_SECRET);
}

static void edit_guess(RkGameView *view) {
  begin_entry(rk_code_view_get_table(view), RK_ENTRY_GUESS);
}

static void cancel(RkGameView *view) {
  RkCodeTable *table = rk_code_view_get_table(view);
  open_score(table, row_to_score(table));
  rk_code_table_edited(table);
  rk_game_view_focus(view);
}

/* Only a score that fits the pad is shown, so that Submit never takes an earlier one. */
static void show_typing(RkCodeTable *table) {
  RkCodeScene *scene = &table->scene;
  const RkScoreReading reading = rk_score_read(rk_span(typing_of(table)->text));
  const int length = table->shown.rules.size.length;
  scene->has_score =
      reading.refusal == RK_OK && reading.score.bulls <= length && reading.score.hits <= length;
  scene->score = scene->has_score ? reading.score : (RkScore){0};
  if (typing_of(table)->text[0] == '\0')
    open_score(table, scene->score_row);
  rk_code_table_show_row(table, scene->score_row);
  rk_code_table_edited(table);
}

static gboolean type_score(RkCodeTable *table, const RkKey *key) {
  RkScoreTyping *typing = typing_of(table);
  const RkScoreTyping typed = *typing;
  const gboolean has_begun = typed.text[0] != '\0';
  const gunichar character =
      rk_code_input_score_character(key, typing, table->shown.rules.size.length);
  if (character != 0) {
    /* Enter and Space will follow, and have to reach the board. */
    if (rk_board_get_focused(table->board) == RK_NO_SPOT)
      rk_game_view_focus(table->view);
    rk_score_typing_add(typing, character, table->shown.rules.size.length);
    show_typing(table);
  } else if (has_begun && key->keyval == GDK_KEY_BackSpace) {
    rk_score_typing_erase_last(typing);
    show_typing(table);
  } else if (has_begun && key->keyval == GDK_KEY_Return && !table->scene.has_score) {
    *typing = (RkScoreTyping){0};
    show_typing(table);
    rk_prompt_refused_score(table, typed.text);
  } else {
    /* Once the focus moves on, Space chooses a piece again. */
    if (key->keyval == GDK_KEY_Tab || key->keyval == GDK_KEY_ISO_Left_Tab ||
        (key->keyval >= GDK_KEY_Home && key->keyval <= GDK_KEY_Down))
      *typing = (RkScoreTyping){0};
    return FALSE;
  }
  return TRUE;
}

static void choose_score(RkCodeTable *table, RkCodeSpot run, int number) {
  RkScore *score = &table->scene.score;
  int *chosen = run == RK_CODE_SPOT_BULLS ? &score->bulls : &score->hits;
  int *other = run == RK_CODE_SPOT_BULLS ? &score->hits : &score->bulls;
  *chosen = number;
  *other = MIN(*other, table->shown.rules.size.length - number);
  table->scene.has_score = true;
  *typing_of(table) = (RkScoreTyping){0};
  rk_code_table_show_row(table, table->scene.score_row);
  rk_code_table_edited(table);
}

static gboolean intercept(RkCodeTable *table, int spot) {
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  if (table->scene.entry != RK_ENTRY_SCORE)
    return FALSE;
  if (run == RK_CODE_SPOT_BULLS || run == RK_CODE_SPOT_HITS) {
    choose_score(table, run, index);
  } else if (run == RK_CODE_SPOT_SECRET) {
    enter_secret(table->view);
  } else if (run == RK_CODE_SPOT_ROW) {
    open_score(table, index);
    rk_code_table_edited(table);
  } else if (run == RK_CODE_SPOT_SLOT) {
    rk_code_table_set_entry(table, RK_ENTRY_GUESS);
    rk_draft_fill(&table->scene.draft, table->shown.unscored);
    return FALSE;
  }
  return TRUE;
}

static gboolean key_for_score(RkCodeTable *table, const RkKey *key) {
  const RkCodeScene *scene = &table->scene;
  const bool is_new = scene->score_row == table->shown.n_clues ||
                      !rk_score_equal(scene->score, table->shown.clues[scene->score_row].score);
  if (key->keyval == GDK_KEY_Return && scene->has_score && is_new)
    rk_code_table_submit(table);
  else if (key->keyval == GDK_KEY_BackSpace || key->keyval == GDK_KEY_Escape)
    cancel(table->view);
  else if (key->letter == 's')
    enter_secret(table->view);
  else if (key->letter == 'e' && table->shown.phase == RK_MASTERMIND_AWAITS_SCORE)
    edit_guess(table->view);
  else
    return FALSE;
  return TRUE;
}

static gboolean on_key(RkGameView *view, const RkKey *key) {
  RkCodeTable *table = rk_code_view_get_table(view);
  const gboolean live = rk_game_view_is_live(view);
  if (live && table->scene.entry == RK_ENTRY_SCORE && !table->scene.drag.active &&
      type_score(table, key))
    return TRUE;
  if (RK_GAME_VIEW_CLASS(rk_computer_view_parent_class)->key(view, key))
    return TRUE;
  if (live && table->scene.entry == RK_ENTRY_SCORE)
    return key_for_score(table, key);
  if (live && key->keyval == GDK_KEY_Escape && rk_code_table_is_editing(table))
    cancel(view);
  else if (live && key->keyval == GDK_KEY_Return &&
           table->shown.phase == RK_MASTERMIND_AWAITS_GUESS)
    skip(view);
  else
    return FALSE;
  return TRUE;
}

static void update(RkGameView *view, RkChange change, const void *before) {
  RK_GAME_VIEW_CLASS(rk_computer_view_parent_class)->update(view, change, before);
  RkCodeTable *table = rk_code_view_get_table(view);
  if (!rk_mastermind_is_over(&table->shown))
    rk_board_set_focused(table->board, RK_CODE_SPOT_BULLS);
}

static void build(RkGameView *view) {
  RkComputerView *self = RK_COMPUTER_VIEW(view);
  /* Translators: a button for entering one's secret, so that the board does the scoring. */
  self->secret_button = rk_game_view_add_button(view, _("My Code"), RK_BUTTON_PLAIN, enter_secret);
  /* Translators: a button for playing another guess than the computer's. */
  self->edit_button = rk_game_view_add_button(view, _("Overwrite"), RK_BUTTON_PLAIN, edit_guess);
  gtk_widget_set_tooltip_text(self->secret_button,
                              _("Enter your code, and the board scores for you"));
  gtk_widget_set_tooltip_text(self->edit_button,
                              _("Play another guess in place of the computer’s"));
  self->cancel_button = rk_game_view_add_button(view, _("Cancel"), RK_BUTTON_PLAIN, cancel);
  self->skip_button = rk_game_view_add_button(view, _("Skip"), RK_BUTTON_PLAIN, skip);
  RK_GAME_VIEW_CLASS(rk_computer_view_parent_class)->build(view);
}

static void rk_computer_view_class_init(RkComputerViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  RkCodeViewClass *code_class = RK_CODE_VIEW_CLASS(klass);
  view_class->build = build;
  view_class->update = update;
  view_class->key = on_key;
  view_class->hint = NULL;
  code_class->arrange = arrange;
  code_class->prompt = prompt;
  code_class->submit = submit;
  code_class->intercept = intercept;
}

static void rk_computer_view_init(RkComputerView *self) {
}

static const RkKeyHelp keys[] = {
    {"0...6", N_("Type the bulls, then the hits")},
    {"Return", N_("Submit the score, or skip the wait")},
    {"s", N_("Enter your code")},
    {"e", N_("Overwrite the guess")},
    {"Escape", N_("Go back to scoring")},
    {0},
};

const RkMode rk_computer_guesses_mode = {
    .id = "computer-guesses",
    .tab = RK_TAB_MASTERMIND,
    .title = N_("Computer Guesses"),
    .score_words = &rk_guess_score_words,
    .game = &rk_computer_guesses_game,
    .view_type = rk_computer_view_get_type,
    .help = rk_computer_guesses_help,
    .keys = keys,
    .settings_prefix = RK_MASTERMIND_SETTINGS,
    .presets = &rk_code_presets,
    .describe_move = rk_code_mode_describe_move,
    .share_grid = rk_code_mode_share_grid,
};
