#include "app/games/mastermind/code-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/system/settings.h"
#include "app/games/mastermind/points.h"
#include "app/games/mastermind/words.h"
#include "draw/ease.h"
#include "draw/mastermind/board.h"
#include "model/mastermind/cues.h"
#include "model/mastermind/two-players.h"
#include "model/puzzles/puzzles.h"

#define KEY_PEG_SECONDS 0.17
#define FINALE_SECONDS 1.9
#define SCROLL_SECONDS 0.25
#define SHAKE_SECONDS 0.4

typedef RkCodeEditor RkCodeViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(RkCodeView, rk_code_view, RK_TYPE_GAME_VIEW)

RkCodeEditor *rk_code_view_get_editor(gpointer view) {
  g_return_val_if_fail(RK_IS_CODE_VIEW(view), NULL);
  return rk_code_view_get_instance_private(RK_CODE_VIEW(view));
}

static double rows_back_now(const RkCodeEditor *editor) {
  return rk_lerp(editor->scroll_from, editor->scene.rows_back,
                 rk_ease_out(rk_board_progress(editor->board, &editor->scroll)));
}

void rk_code_editor_compose(const RkCodeEditor *editor, RkCanvas *canvas) {
  RkCodeScene scene = editor->scene;
  scene.hovered = rk_board_get_hovered(editor->board);
  scene.rows_back = rows_back_now(editor);
  for (int slot = 0; slot < RK_CODE_MAX_LENGTH; slot++)
    scene.flights[slot].left = rk_board_left(editor->board, &editor->flights[slot]);
  scene.leaving.left = rk_board_left(editor->board, &editor->leaving);
  scene.shake_left = rk_board_left(editor->board, &editor->shake);
  scene.arrival_left = rk_board_left(editor->board, &editor->arrival);
  scene.keys_left = rk_board_left(editor->board, &editor->keys);
  scene.finale_left = rk_board_left(editor->board, &editor->finale);
  scene.is_reviewed = !rk_game_view_is_live(editor->view);
  const RkMove *reviewed = rk_game_view_get_reviewed_move(editor->view);
  if (reviewed != NULL &&
      (reviewed->verb == RK_MASTERMIND_GUESS || reviewed->verb == RK_MASTERMIND_ANSWER))
    rk_slots_fill(&scene.slots, rk_mastermind_move_code(reviewed));
  rk_compose_code_scene(canvas, &scene);
}

RkCodeLayout rk_code_editor_layout(const RkCodeEditor *editor) {
  GtkWidget *board = GTK_WIDGET(editor->board);
  return rk_code_layout(&editor->scene, gtk_widget_get_width(board), gtk_widget_get_height(board));
}

void rk_code_editor_shake(RkCodeEditor *editor, int spot) {
  editor->scene.shaken = spot;
  rk_board_start(editor->board, &editor->shake, 0, SHAKE_SECONDS);
  rk_board_redraw(editor->board);
}

static void scroll_to(RkCodeEditor *editor, double rows_back, gboolean glide) {
  rows_back = CLAMP(rows_back, 0, rk_code_editor_layout(editor).most_back);
  if (rows_back == editor->scene.rows_back)
    return;
  editor->scroll_from = rows_back_now(editor);
  editor->scene.rows_back = rows_back;
  editor->scroll = (RkMotion){0};
  if (glide)
    rk_board_start(editor->board, &editor->scroll, 0, SCROLL_SECONDS);
  rk_board_redraw(editor->board);
}

void rk_code_editor_scroll_by(RkCodeEditor *editor, double rows, gboolean glide) {
  const RkCodeLayout layout = rk_code_editor_layout(editor);
  const double rows_back = layout.most_back - layout.scroll - rows;
  scroll_to(editor, glide ? round(rows_back) : rows_back, glide);
}

void rk_code_editor_show_row(RkCodeEditor *editor, int row) {
  const RkCodeLayout layout = rk_code_editor_layout(editor);
  scroll_to(editor, layout.most_back - CLAMP(layout.scroll, row + 1 - layout.rows, row), TRUE);
}

static gboolean can_submit(const RkCodeEditor *editor) {
  if (editor->scene.entry == RK_ENTRY_SCORE)
    return editor->scene.has_score;
  return rk_code_scene_takes_pegs(&editor->scene) && rk_slots_is_full(&editor->scene.slots);
}

static void show_next_step(RkCodeEditor *editor) {
  gtk_widget_set_sensitive(editor->submit, can_submit(editor));
  RK_CODE_VIEW_GET_CLASS(editor->view)->prompt(editor);
}

void rk_code_editor_edited(RkCodeEditor *editor) {
  rk_game_view_end_suspense(editor->view);
  editor->follows_hint = FALSE;
  if (editor->shown.phase != RK_MASTERMIND_AWAITS_CORRECTION)
    memset(editor->scene.flagged, 0, sizeof editor->scene.flagged);
  show_next_step(editor);
  if (RK_CODE_VIEW_GET_CLASS(editor->view)->edited != NULL)
    RK_CODE_VIEW_GET_CLASS(editor->view)->edited(editor);
  rk_game_view_refresh(editor->view);
}

void rk_code_editor_submit(RkCodeEditor *editor) {
  if (!can_submit(editor))
    return;
  /* Submit is about to be disabled, and must not take the keyboard with it. */
  if (gtk_widget_is_focus(editor->submit))
    rk_game_view_focus(editor->view);
  RK_CODE_VIEW_GET_CLASS(editor->view)->submit(editor);
}

static void stop_motions(RkCodeEditor *editor) {
  editor->leaving = editor->shake = editor->arrival = (RkMotion){0};
  editor->keys = editor->finale = editor->scroll = (RkMotion){0};
}

static void update(RkGameView *view, RkChange change) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  RkCodeScene *scene = &editor->scene;
  const RkMastermind *board = rk_game_view_get_state(view);
  const bool is_new = change == RK_CHANGE_LOADED || scene->board == NULL;
  const bool is_next_row = board->n_clues != editor->shown.n_clues;
  const bool moved_on = is_new || is_next_row || board->phase != editor->shown.phase;
  editor->shown = *board;

  if (is_new) {
    rk_code_scene_init(scene, &editor->shown);
    scene->is_setting_up = rk_game_view_is_setting_up(view);
  } else if (is_next_row) {
    rk_slots_next_row(&scene->slots);
    scene->tool_on = false;
  }
  /* In Set Up, to place a peg can be a move, and the peg still has to land. */
  if (moved_on && change != RK_CHANGE_MOVED)
    memset(editor->flights, 0, sizeof editor->flights);
  if (moved_on) {
    stop_motions(editor);
    scene->picked = -1;
    scene->rows_back = 0;
    scene->check = (RkNoteCheck){0};
  }
  editor->follows_hint = FALSE;
  editor->cue_delay = 0;
  editor->typing = (RkScoreTyping){0};
  memset(scene->flagged, 0, sizeof scene->flagged);
  rk_word_label_scene(scene);
  rk_study_set_position(&editor->study, board);

  RK_CODE_VIEW_GET_CLASS(view)->arrange(editor, change);
  if (moved_on && rk_code_scene_takes_pegs(&editor->scene))
    rk_board_set_focused(editor->board, RK_CODE_SPOT_SLOT + MAX(scene->slots.cursor, 0));
  else if (moved_on && rk_mastermind_is_over(board))
    rk_board_set_focused(editor->board, RK_CODE_SPOT_SECRET);
}

static void scroll_to_next_row(RkCodeEditor *editor) {
  editor->scroll_from = 1;
  if (!rk_mastermind_is_over(&editor->shown) || editor->shown.phase == RK_MASTERMIND_SOLVED)
    rk_board_start(editor->board, &editor->scroll, 0, SCROLL_SECONDS);
}

static void drop_key_pegs(RkCodeEditor *editor, RkScore score) {
  const double seconds = KEY_PEG_SECONDS * (score.bulls + score.hits + 1);
  rk_board_start(editor->board, &editor->keys, editor->cue_delay, seconds);
  editor->cue_delay += seconds;
  gtk_widget_set_sensitive(editor->submit, FALSE);
  rk_game_view_say(editor->view, _("Counting bulls and hits…"));
}

/* The result waits for the key pegs. Any input ends that wait, so a quick player can type the next
 * row while they drop. */
static double perform(RkGameView *view, const RkCue *cue) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  const RkCueKind *kind = cue->kind;
  const bool ends = kind == &rk_code_cue_cracked || kind == &rk_code_cue_gave_up ||
                    kind == &rk_code_cue_out_of_guesses;
  if (kind == &rk_code_cue_scored || kind == &rk_code_cue_scored_by_hand)
    scroll_to_next_row(editor);
  if (kind == &rk_code_cue_scored)
    drop_key_pegs(editor, rk_score_from_number(cue->amount));
  if (ends)
    rk_board_start(editor->board, &editor->finale, editor->cue_delay, FINALE_SECONDS);
  /* Only the finale keeps the lid on the secret, so it has to start before the wait. */
  const bool waits = rk_mastermind_is_over(&editor->shown) ? ends : kind == &rk_code_cue_scored;
  return waits ? editor->cue_delay : 0;
}

/* Each key peg first touches its hole most of the way through its own turn. */
static void add_key_peg_beats(const RkPerformance *performance, RkBeats *beats) {
  const RkScore score = rk_score_from_number(performance->cue->amount);
  const int count = score.bulls + score.hits;
  const double end = rk_code_view_get_editor(performance->view)->cue_delay;
  for (int i = 0; i < count; i++)
    rk_beats_add(beats, (RkBeat){RK_SOUND_KEY_PEG, end - KEY_PEG_SECONDS * (count - i + 0.27)});
}

static void add_lid_beat(const RkPerformance *performance, RkBeats *beats) {
  const double delay = rk_code_view_get_editor(performance->view)->cue_delay;
  rk_beats_add(beats, (RkBeat){RK_SOUND_SLIDE, delay});
}

static const RkCueSound sounds[] = {
    {&rk_code_cue_secret_set, {RK_SOUND_SLIDE}},
    {&rk_code_cue_guessed, {RK_SOUND_TAP}},
    {&rk_code_cue_marked, {RK_SOUND_PENCIL}},
    {&rk_code_cue_noted, {RK_SOUND_PENCIL}},
    {&rk_code_cue_scored, .add_beats = add_key_peg_beats},
    {&rk_code_cue_scored_by_hand, {RK_SOUND_KEY_PEG}},
    {&rk_code_cue_corrected, {RK_SOUND_KEY_PEG}},
    {&rk_code_cue_still_no_code_fits, {RK_SOUND_SETBACK}},
    {&rk_code_cue_no_code_fits, {RK_SOUND_SETBACK}},
    {&rk_code_cue_put_right, {RK_SOUND_PENCIL}},
    {&rk_code_cue_cracked, .add_beats = add_lid_beat},
    {&rk_code_cue_gave_up, .add_beats = add_lid_beat},
    {&rk_code_cue_out_of_guesses, .add_beats = add_lid_beat},
    {&rk_puzzle_cue_wrong, {RK_SOUND_WRONG}},
    {&rk_two_players_cue_match_drawn, {RK_SOUND_FINISH}},
    {0},
};

static void present(RkGameView *view, const RkCues *cues) {
  show_next_step(rk_code_view_get_editor(view));
}

static void on_submit(RkGameView *view) {
  rk_code_editor_submit(rk_code_view_get_editor(view));
}

static void on_points_changed(RkGameView *view) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  editor->scene.hides_points = !rk_points_are_shown();
  if (!gtk_widget_get_mapped(GTK_WIDGET(view)))
    return;
  show_next_step(editor);
  rk_game_view_refresh(view);
}

/* A subclass adds its own buttons first, so that Submit comes last. */
static void build(RkGameView *view) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  editor->view = view;
  editor->board = rk_game_view_get_board(view);
  const RkButtonStyle style = rk_game_view_is_setting_up(view) ? RK_BUTTON_PLAIN : RK_BUTTON_MAIN;
  editor->submit = rk_game_view_add_button(view, _("Submit"), style, on_submit);
  g_signal_connect_object(rk_settings(), RK_POINTS_CHANGED, G_CALLBACK(on_points_changed), view,
                          G_CONNECT_SWAPPED);
}

static char *copy_tape(RkGameView *view) {
  RkText tape = {0};
  rk_mastermind_write_tape(rk_game_view_get_state(view), &tape);
  char *text = g_strdup(tape.chars != NULL ? tape.chars : "");
  free(tape.chars);
  return text;
}

static void dispose(GObject *object) {
  RkCodeEditor *editor = rk_code_view_get_editor(object);
  rk_study_clear(&editor->study);
  G_OBJECT_CLASS(rk_code_view_parent_class)->dispose(object);
}

static void rk_code_view_class_init(RkCodeViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  view_class->build = build;
  view_class->update = update;
  view_class->perform = perform;
  view_class->sounds = sounds;
  view_class->present = present;
  view_class->copy_text = copy_tape;
  view_class->copy_label = N_("Copy Paper Tape");
}

static void rk_code_view_init(RkCodeView *self) {
}
