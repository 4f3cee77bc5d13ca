#include "app/games/mastermind/code-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/games/mastermind/coach.h"
#include "app/games/mastermind/input.h"
#include "app/games/mastermind/prompt.h"
#include "app/games/mastermind/words.h"
#include "draw/ease.h"

#define ARRIVAL_SECONDS 0.45
#define KEY_PEG_SECONDS 0.17
#define FINALE_SECONDS 1.9
#define SCROLL_SECONDS 0.25
#define SHAKE_SECONDS 0.4

typedef RkCodeTable RkCodeViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(RkCodeView, rk_code_view, RK_TYPE_GAME_VIEW)

RkCodeTable *rk_code_view_get_table(gpointer view) {
  return rk_code_view_get_instance_private(RK_CODE_VIEW(view));
}

static double rows_back_now(const RkCodeTable *table) {
  return rk_lerp(table->scroll_from, table->scene.rows_back,
                 rk_ease_out(rk_board_progress(table->board, &table->scroll)));
}

static void compose(gpointer owner, RkCanvas *canvas) {
  const RkCodeTable *table = rk_code_view_get_table(owner);
  RkCodeScene scene = table->scene;
  scene.hovered = rk_board_get_hovered(table->board);
  scene.rows_back = rows_back_now(table);
  for (int slot = 0; slot < RK_CODE_MAX_LENGTH; slot++)
    scene.flights[slot].left = rk_board_left(table->board, &table->flights[slot]);
  scene.leaving.left = rk_board_left(table->board, &table->leaving);
  scene.shake_left = rk_board_left(table->board, &table->shake);
  scene.arrival_left = rk_board_left(table->board, &table->arrival);
  scene.keys_left = rk_board_left(table->board, &table->keys);
  scene.finale_left = rk_board_left(table->board, &table->finale);
  const RkMove *reviewed = rk_game_view_get_reviewed_move(owner);
  if (reviewed != NULL && reviewed->verb == RK_MASTERMIND_GUESS)
    rk_draft_fill(&scene.draft, rk_mastermind_move_code(reviewed));
  rk_compose_code_scene(canvas, &scene);
}

static void describe(gpointer owner, int spot, RkSpotState *state) {
  rk_word_describe_spot(&rk_code_view_get_table(owner)->scene, spot, state);
}

RkCodeLayout rk_code_table_layout(const RkCodeTable *table) {
  GtkWidget *board = GTK_WIDGET(table->board);
  return rk_code_layout(&table->scene, gtk_widget_get_width(board), gtk_widget_get_height(board));
}

gboolean rk_code_table_is_editing(const RkCodeTable *table) {
  return table->scene.entry == RK_ENTRY_GUESS || table->scene.entry == RK_ENTRY_SECRET;
}

void rk_code_table_set_entry(RkCodeTable *table, RkEntry entry) {
  RkCodeScene *scene = &table->scene;
  if (scene->entry == entry)
    return;
  const RkCodeRules rules = table->shown.rules;
  scene->entry = entry;
  scene->draft =
      rk_draft_new(entry == RK_ENTRY_SECRET ? rules.size : rk_code_rules_guess_size(rules));
  scene->picked = -1;
  scene->tool_on = false;
}

void rk_code_table_shake(RkCodeTable *table, int spot) {
  table->scene.shaken = spot;
  rk_board_start(table->board, &table->shake, 0, SHAKE_SECONDS);
  rk_board_redraw(table->board);
}

static void scroll_to(RkCodeTable *table, double rows_back, gboolean glide) {
  rows_back = CLAMP(rows_back, 0, rk_code_table_layout(table).most_back);
  if (rows_back == table->scene.rows_back)
    return;
  table->scroll_from = rows_back_now(table);
  table->scene.rows_back = rows_back;
  table->scroll = (RkMotion){0};
  if (glide)
    rk_board_start(table->board, &table->scroll, 0, SCROLL_SECONDS);
  rk_board_redraw(table->board);
}

void rk_code_table_scroll_by(RkCodeTable *table, double rows, gboolean glide) {
  const RkCodeLayout layout = rk_code_table_layout(table);
  const double rows_back = layout.most_back - layout.scroll - rows;
  scroll_to(table, glide ? round(rows_back) : rows_back, glide);
}

void rk_code_table_show_row(RkCodeTable *table, int row) {
  const RkCodeLayout layout = rk_code_table_layout(table);
  scroll_to(table, layout.most_back - CLAMP(layout.scroll, row + 1 - layout.rows, row), TRUE);
}

static gboolean can_submit(const RkCodeTable *table) {
  if (table->scene.entry == RK_ENTRY_SCORE)
    return table->scene.has_score;
  return rk_code_table_is_editing(table) && rk_draft_is_full(&table->scene.draft);
}

static void show_next_step(RkCodeTable *table) {
  gtk_widget_set_sensitive(table->submit, can_submit(table));
  if (table->give_up != NULL) {
    gtk_widget_set_sensitive(table->give_up, table->scene.entry == RK_ENTRY_GUESS);
    rk_game_view_set_can_hint(table->view, table->scene.entry == RK_ENTRY_GUESS);
  }
  RK_CODE_VIEW_GET_CLASS(table->view)->prompt(table);
}

void rk_code_table_edited(RkCodeTable *table) {
  table->follows_hint = FALSE;
  if (table->shown.phase != RK_MASTERMIND_AWAITS_CORRECTION)
    memset(table->scene.flagged, 0, sizeof table->scene.flagged);
  show_next_step(table);
  rk_game_view_refresh(table->view);
}

static void arrange_breaker(RkCodeTable *table, RkChange change) {
  rk_code_table_set_entry(table,
                          rk_mastermind_is_over(&table->shown) ? RK_ENTRY_NONE : RK_ENTRY_GUESS);
  table->scene.tool = RK_TOOL_PENCIL;
}

static void submit_code(RkCodeTable *table) {
  const bool secret = table->scene.entry == RK_ENTRY_SECRET;
  const RkMove move = rk_mastermind_code_move(secret ? RK_MASTERMIND_SECRET : RK_MASTERMIND_GUESS,
                                              rk_draft_code(&table->scene.draft));
  rk_game_view_play(table->view, &move);
}

void rk_code_table_submit(RkCodeTable *table) {
  if (!can_submit(table) || (table->scene.entry == RK_ENTRY_GUESS && rk_prompt_repeat(table)))
    return;
  /* Submit is about to be disabled, and must not take the keyboard with it. */
  if (gtk_widget_is_focus(table->submit))
    rk_game_view_focus(table->view);
  RK_CODE_VIEW_GET_CLASS(table->view)->submit(table);
}

static void animate_move(RkCodeTable *table, const RkMastermind *before) {
  const RkMastermind *board = &table->shown;
  const bool by_hand = table->scene.scores_by_hand && before->secret.length == 0;
  double delay = 0;
  if (board->n_clues > before->n_clues) {
    table->scroll_from = 1;
    if (!rk_mastermind_is_over(board) || board->phase == RK_MASTERMIND_SOLVED)
      rk_board_start(table->board, &table->scroll, 0, SCROLL_SECONDS);
    if (table->scene.scores_by_hand && !by_hand) {
      rk_board_start(table->board, &table->arrival, 0, ARRIVAL_SECONDS);
      delay = ARRIVAL_SECONDS;
    }
    const RkScore score = board->clues[board->n_clues - 1].score;
    const double seconds = by_hand ? 0 : KEY_PEG_SECONDS * (score.bulls + score.hits + 1);
    if (!by_hand)
      rk_board_start(table->board, &table->keys, delay, seconds);
    delay += seconds;
  }
  if (rk_mastermind_is_over(board))
    rk_board_start(table->board, &table->finale, delay, FINALE_SECONDS);
  if (board->phase == RK_MASTERMIND_SOLVED && !table->scene.scores_by_hand)
    rk_game_view_celebrate(table->view, delay);
}

static void stop_motions(RkCodeTable *table) {
  memset(table->flights, 0, sizeof table->flights);
  table->leaving = table->shake = table->arrival = (RkMotion){0};
  table->keys = table->finale = table->scroll = (RkMotion){0};
}

static void update(RkGameView *view, RkChange change, const void *before) {
  RkCodeTable *table = rk_code_view_get_table(view);
  RkCodeScene *scene = &table->scene;
  const RkMastermind *board = rk_game_view_get_state(view);
  const bool is_new = change == RK_CHANGE_LOADED || scene->board == NULL;
  const bool is_next_row = board->n_clues != table->shown.n_clues;
  const bool moved_on = is_new || is_next_row || board->phase != table->shown.phase;
  table->shown = *board;

  if (is_new) {
    rk_code_scene_init(scene, &table->shown);
    scene->words = rk_word_on_board();
  } else if (is_next_row) {
    rk_draft_next_row(&scene->draft);
    scene->tool_on = false;
  }
  if (moved_on) {
    stop_motions(table);
    scene->picked = -1;
    scene->rows_back = 0;
  }
  table->follows_hint = FALSE;
  memset(scene->flagged, 0, sizeof scene->flagged);
  rk_word_write_banner(scene);
  rk_study_set_position(&table->study, board);

  RK_CODE_VIEW_GET_CLASS(view)->arrange(table, change);
  if (change == RK_CHANGE_MOVED && moved_on)
    animate_move(table, before);
  if (moved_on && rk_code_table_is_editing(table))
    rk_board_set_focused(table->board, RK_CODE_SPOT_SLOT + MAX(scene->draft.cursor, 0));
  else if (moved_on && rk_mastermind_is_over(board))
    rk_board_set_focused(table->board, RK_CODE_SPOT_SECRET);
  show_next_step(table);
}

static void on_submit(RkGameView *view) {
  rk_code_table_submit(rk_code_view_get_table(view));
}

static void on_give_up(RkGameView *view) {
  rk_game_view_play(view, &(RkMove){.verb = RK_MASTERMIND_GIVE_UP});
}

/* A subclass adds its own buttons first, so that Submit comes last. */
static void build(RkGameView *view) {
  RkCodeTable *table = rk_code_view_get_table(view);
  table->view = view;
  table->board = rk_game_view_get_board(view);
  rk_study_init(&table->study, view, rk_code_coach_advised);
  if (RK_GAME_VIEW_GET_CLASS(view)->hint != NULL)
    table->give_up = rk_game_view_add_button(view, _("Give Up"), RK_BUTTON_PLAIN, on_give_up);
  table->submit = rk_game_view_add_button(view, _("Submit"), RK_BUTTON_MAIN, on_submit);
}

static char *copy_tape(RkGameView *view) {
  RkText tape = {0};
  rk_mastermind_write_tape(rk_game_view_get_state(view), &tape);
  char *text = g_strdup(tape.chars != NULL ? tape.chars : "");
  free(tape.chars);
  return text;
}

static void dispose(GObject *object) {
  RkCodeTable *table = rk_code_view_get_table(object);
  rk_study_clear(&table->study);
  G_OBJECT_CLASS(rk_code_view_parent_class)->dispose(object);
}

static void rk_code_view_class_init(RkCodeViewClass *klass) {
  static const RkBoardHandlers handlers = {
      .compose = compose,
      .describe = describe,
      .activate = rk_code_input_activate,
      .secondary = rk_code_input_secondary,
      .focused = rk_code_input_focused,
      .arrow = rk_code_input_arrow,
      .drag_begin = rk_code_input_drag_begin,
      .drag_move = rk_code_input_drag_move,
      .drag_end = rk_code_input_drag_end,
      .scroll = rk_code_input_scroll,
  };
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->key = rk_code_input_key;
  view_class->coach = rk_code_coach_fill;
  view_class->coach_chosen = rk_code_coach_chosen;
  view_class->hint = rk_code_coach_hint;
  view_class->copy_text = copy_tape;
  view_class->copy_label = N_("Copy Paper Tape");
  klass->arrange = arrange_breaker;
  klass->prompt = rk_prompt_breaker;
  klass->submit = submit_code;
}

static void rk_code_view_init(RkCodeView *self) {
}
