/* The dice views and their words, in the test's own process. */
#include "app/common/play/measure-words.h"
#include "app/common/system/settings.h"
#include "app/games/rollers/modes.h"
#include "app/games/rollers/show-words.h"
#include "app/games/rollers/views.h"
#include "app/shell/review/review-words.h"
#include "model/rollers/box.h"
#include "model/rollers/show-players.h"
#include "support/in-app.h"
#include "support/picture.h"
#include "support/play.h"

static RkGameView *open_record(const RkMode *mode, RkRecord *record) {
  rk_session_replace(rk_test_session(mode), record);
  RkGameView *view = rk_game_view_new(mode, rk_test_session(mode), NULL);
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "child", view, "default-width", 1000,
                                  "default-height", 600, NULL));
  while (rk_board_get_canvas(rk_game_view_get_board(view)) == NULL)
    g_main_context_iteration(NULL, TRUE);
  return view;
}

static RkGameView *open_view(const RkMode *mode, const char *rules, const char *moves) {
  RkRecord *record = rk_test_start(mode->id, rules, 4);
  rk_test_play(record, moves);
  return open_record(mode, record);
}

static void close_view(RkGameView *view) {
  gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(view))));
}

static double focus_x(RkGameView *view) {
  graphene_rect_t bounds;
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(view)));
  g_assert_true(gtk_widget_compute_bounds(focus, GTK_WIDGET(view), &bounds));
  return (double)bounds.origin.x;
}

static void test_focus_ring_stays(void) {
  RkGameView *view = open_view(&rk_box_mode, "", "roll");
  GtkWidget *board = GTK_WIDGET(rk_game_view_get_board(view));
  gtk_widget_grab_focus(board);
  g_assert_false(gtk_widget_has_css_class(board, "steered"));
  gtk_widget_child_focus(board, GTK_DIR_UP);
  g_assert_true(gtk_widget_has_css_class(board, "steered"));
  close_view(view);
}

static void test_tiles_do_not_mirror(void) {
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  RkGameView *view = open_view(&rk_box_mode, "", "roll");
  RkBoard *board = rk_game_view_get_board(view);
  rk_board_set_focused(board, 1);
  gtk_widget_grab_focus(GTK_WIDGET(board));
  const double first = focus_x(view);
  gtk_widget_child_focus(GTK_WIDGET(board), GTK_DIR_RIGHT);
  g_assert_cmpint(rk_board_get_focused(board), ==, 2);
  g_assert_cmpfloat(focus_x(view), >, first);
  close_view(view);
  gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
}

/* The tiles whose layers differ. */
static RkTiles changed_tiles(const RkCanvas *a, const RkCanvas *b) {
  RkTiles tiles = 0;
  g_assert_cmpuint(a->layers->len, ==, b->layers->len);
  for (guint i = 0; i < a->layers->len; i++) {
    const RkLayer *layer = &g_array_index(a->layers, RkLayer, i);
    if (layer->size > 0 &&
        memcmp(layer->data, g_array_index(b->layers, RkLayer, i).data, layer->size) != 0)
      tiles |= rk_tile(
          rk_canvas_spot_at(a, rk_rect_center_x(layer->bounds), rk_rect_center_y(layer->bounds)));
  }
  return tiles;
}

static RkCanvas *compose_view(RkGameView *view) {
  RkCanvas *canvas = rk_canvas_new(900, 500);
  RK_GAME_VIEW_GET_CLASS(view)->board->compose(view, canvas);
  return canvas;
}

static void test_pointing_lights_tiles(void) {
  RkGameView *view = open_view(&rk_big_numbers_mode, "", "roll");
  const RkDiceAdvice advice =
      rk_big_round_advise(&((const RkBigNumbers *)rk_game_view_get_state(view))->round);
  g_autoptr(RkPanel) panel = g_object_ref_sink(rk_panel_new());
  RK_GAME_VIEW_GET_CLASS(view)->coach(view, panel);
  g_autoptr(RkCanvas) plain = compose_view(view);
  g_assert_cmpint(advice.n_choices, ==, 5);
  for (int token = advice.n_choices; token >= 0; token--) {
    RK_GAME_VIEW_GET_CLASS(view)->coach_pointed(view, token);
    g_autoptr(RkCanvas) lit = compose_view(view);
    g_assert_cmpuint(changed_tiles(plain, lit), ==,
                     token > 0 ? advice.choices[token - 1].tiles : 0);
  }
  close_view(view);
}

static void test_leaving_stops_the_computer(void) {
  RkGameView *view = open_view(&rk_show_mode, "", "toss-up; answer 1 0");
  gtk_widget_set_visible(GTK_WIDGET(view), FALSE);
  g_assert_false(rk_game_view_skip(view));
  gtk_widget_set_visible(GTK_WIDGET(view), TRUE);
  g_assert_cmpint(rk_game_view_get_record(view)->n_played, ==, 2);
  g_assert_true(rk_game_view_skip(view));
  g_assert_cmpint(rk_game_view_get_record(view)->n_played, ==, 3);
  close_view(view);
}

static void assert_hint(const char *rules, const char *moves, const char *words) {
  RkGameView *view = open_view(&rk_show_mode, rules, moves);
  const RkBrief brief =
      RK_DICE_VIEW_GET_CLASS(view)->brief(RK_DICE_VIEW(view), rk_game_view_get_state(view));
  g_autofree char *hint = rk_brief_hint(&brief, 0);
  g_assert_nonnull(strstr(hint, words));
  close_view(view);
}

static void test_show_hints(void) {
  assert_hint("opponent=person", "toss-up; answer 1 0",
              "Best: Roll. Chance to win this game: 52.1%");
  assert_hint("opponent=person", "toss-up; answer 1 0; roll",
              "The odds are the same after every clear.");
}

static void keep_headline(RkPanel *panel, const char *headline, const char *gist, char **kept) {
  *kept = g_strdup(headline);
}

static void assert_coach_headline(const RkMode *mode, const char *moves, const char *expected) {
  RkGameView *view = open_view(mode, "", moves);
  g_autoptr(RkPanel) panel = g_object_ref_sink(rk_panel_new());
  g_autofree char *headline = NULL;
  g_signal_connect(panel, "filled", G_CALLBACK(keep_headline), &headline);
  rk_panel_begin(panel);
  RK_GAME_VIEW_GET_CLASS(view)->coach(view, panel);
  rk_panel_end(panel);
  g_assert_cmpstr(headline, ==, expected);
  close_view(view);
}

static void test_strip_says_what_its_figure_is(void) {
  assert_coach_headline(&rk_big_numbers_mode, "roll", "Chance to win: 14.4%");
  assert_coach_headline(&rk_box_mode, "roll", "Expected score: 10.67");
  assert_coach_headline(&rk_box_mode,
                        "roll; clear 7; roll; clear 8; roll; clear 9; roll; clear 6; "
                        "roll; clear 2+5; roll; clear 1+3; roll; clear 4",
                        "Board cleared");
}

static void press(RkGameView *view, char character) {
  const gboolean is_digit = g_ascii_isdigit(character);
  const RkKey key = {.keyval = (guint)character,
                     .letter = (char)(is_digit ? '\0' : character),
                     .digit = is_digit ? character - '0' : RK_NO_DIGIT};
  RK_GAME_VIEW_GET_CLASS(view)->key(view, &key);
}

/* A game of Shut the Box with just these tiles standing, before a roll. */
static RkRecord *box_down_to(RkTiles tiles) {
  RkRng rng = {1};
  for (uint64_t seed = 0;; seed++) {
    g_autoptr(RkRecord) record = rk_test_start(rk_box_mode.id, "", seed);
    while (!rk_record_is_over(record)) {
      if (((const RkBox *)record->state)->position.rack.tiles == tiles)
        return g_steal_pointer(&record);
      rk_test_play_random(record, &rng, 1);
    }
  }
}

static void assert_plain_roll(RkTiles tiles, RkDiceVerb verb) {
  for (int by_key = 0; by_key < 2; by_key++) {
    RkGameView *view = open_record(&rk_box_mode, box_down_to(tiles));
    if (by_key)
      press(view, 'r');
    else
      RK_GAME_VIEW_GET_CLASS(view)->board->activate(view, RK_DICE_SPOT_DICE);
    g_assert_cmpint(rk_record_last_move(rk_game_view_get_record(view))->verb, ==, verb);
    close_view(view);
  }
}

static void test_lone_1_takes_one_die(void) {
  assert_plain_roll(rk_tile(1), RK_DICE_ROLL_ONE);
  assert_plain_roll(rk_tile(2), RK_DICE_ROLL);
}

static gboolean shows_text(GtkWidget *widget, const char *text) {
  if (GTK_IS_LABEL(widget))
    return strstr(gtk_label_get_text(GTK_LABEL(widget)), text) != NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (shows_text(child, text))
      return TRUE;
  return FALSE;
}

static void assert_keys_leave(const RkMode *mode, const char *rules, const char *result) {
  RkRng rng = {1};
  RkRecord *record = rk_test_start(mode->id, rules, 4);
  const RkDiceViewClass *klass = g_type_class_ref(mode->view_type());
  while (klass->board->due(record->state) != RK_DICE_NEXT)
    rk_test_play_random(record, &rng, 1);
  g_type_class_unref((gpointer)klass);
  RkGameView *view = open_record(mode, record);
  for (const char *key = "50rpoa"; *key != '\0'; key++) {
    press(view, *key);
    g_assert_true(shows_text(GTK_WIDGET(view), result));
  }
  press(view, 'n');
  g_assert_false(shows_text(GTK_WIDGET(view), result));
  close_view(view);
}

static void test_stray_keys_leave_the_result(void) {
  assert_keys_leave(&rk_show_mode, "opponent=person", "On to the next game.");
  assert_keys_leave(&rk_box_mode, "players=2", "Hand the box to");
}

static void test_digits_have_no_separators(void) {
  RkGameView *view = open_view(&rk_box_mode, "tiles=12 scoring=digits", "roll");
  RkSpotState card = {0};
  RK_GAME_VIEW_GET_CLASS(view)->board->describe(view, RK_DICE_SPOT_PLAYER, &card);
  g_autofree char *name = card.name;
  g_autofree char *result = rk_box_mode.score_words->amount(1258);
  g_autofree char *expected = rk_measure_format(RK_MEASURE_PENALTY, 1258.25);
  g_assert_cmpstr(name, ==, "Score: 123456789101112");
  g_assert_cmpstr(result, ==, "1258 points");
  g_assert_cmpstr(expected, ==, "1258");
  close_view(view);
}

/* Whatever the rules and the moves, there is a status to show and a name for the move. */
static void test_every_moment_has_words(void) {
  RkRng rng = {9};
  for (int i = 0; i < 60; i++) {
    g_autoptr(RkRecord) record = rk_test_start_random(&rk_show_game, &rng);
    while (!rk_record_is_over(record)) {
      const RkShow before = *(const RkShow *)record->state;
      rk_test_play_random(record, &rng, 1);
      g_autoptr(GString) status = g_string_new("");
      g_autofree char *move =
          rk_show_mode.describe_move(&before, rk_record_last_move(record), record->state);
      rk_show_tell(record, RK_NOBODY, status);
      g_assert_cmpuint(status->len, >, 10);
      g_assert_null(strstr(status->str, "(null)"));
      g_assert_cmpstr(move, !=, "");
    }
    g_auto(GStrv) turns = rk_turn_log_recount(record, rk_show_recount);
    g_assert_cmpuint(g_strv_length(turns), >=, 3);
    g_assert_cmpuint(g_strv_length(turns), <=, RK_TURNS_IN_LOG);
    for (GStrv turn = turns; *turn != NULL; turn++)
      g_assert_null(strstr(*turn, "(null)"));
  }
}

static void test_result_waits_for_the_dice(void) {
  g_settings_set_boolean(rk_settings(), "animations", TRUE);
  RkGameView *view = open_view(&rk_big_numbers_mode, "", "");
  press(view, 'r');
  g_assert_nonnull(rk_game_view_get_state_in_suspense(view));
  g_assert_true(shows_text(GTK_WIDGET(view), "Rolling"));
  press(view, 'r');
  g_assert_null(rk_game_view_get_state_in_suspense(view));
  g_assert_true(shows_text(GTK_WIDGET(view), "You rolled"));
  g_assert_cmpint(rk_game_view_get_record(view)->n_played, ==, 1);

  g_autoptr(RkCanvas) landed = compose_view(view);
  g_autoptr(RkCanvas) at_rest = rk_canvas_new(landed->width, landed->height);
  rk_big_numbers_mode.compose(rk_game_view_get_record(view), at_rest);
  g_assert_true(rk_canvases_look_alike(landed, at_rest));
  close_view(view);
  g_settings_reset(rk_settings(), "animations");
}

static void assert_name_buttons(const RkMode *mode, const char *rules, const char *moves,
                                gboolean first, gboolean second) {
  RkGameView *view = open_view(mode, rules, moves);
  g_autoptr(RkCanvas) canvas = compose_view(view);
  for (int i = 0; i < 2; i++) {
    const RkSpot *spot = rk_canvas_find_spot(canvas, RK_DICE_SPOT_PLAYER + i);
    g_assert_cmpint(spot != NULL && spot->kind != RK_SPOT_LABEL, ==, i == 0 ? first : second);
  }
  close_view(view);
}

static void test_only_people_are_named(void) {
  assert_name_buttons(&rk_show_mode, "", "", TRUE, FALSE);
  assert_name_buttons(&rk_show_mode, "opponent=person", "", TRUE, TRUE);
  assert_name_buttons(&rk_show_mode, "opponent=person", "toss-up", FALSE, FALSE);
  assert_name_buttons(&rk_box_mode, "players=2", "", TRUE, TRUE);
  assert_name_buttons(&rk_box_mode, "players=2 computer-1=yes", "", FALSE, TRUE);
  assert_name_buttons(&rk_box_mode, "", "", FALSE, FALSE);
  assert_name_buttons(&rk_big_numbers_mode, "", "", FALSE, FALSE);
}

static void test_set_up_buttons_fit(void) {
  static const struct {
    const RkMode *mode;
    const char *rules;
  } rows[] = {{&rk_big_numbers_mode, ""}, {&rk_show_mode, ""}, {&rk_box_mode, "tiles=12"}};
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(RkRecord) plain = rk_test_start(rows[i].mode->id, rows[i].rules, 4);
    g_autoptr(RkRecord) draft = rk_record_new_draft(plain->game, &plain->rules, 4, NULL);
    rk_test_play(draft, "tiles; next-roll 3 5");
    for (int is_narrow = 0; is_narrow < 2; is_narrow++) {
      g_autoptr(RkCanvas) canvas = is_narrow ? rk_canvas_new(338, 340) : rk_canvas_new(664, 500);
      rows[i].mode->compose(draft, canvas);
      rk_test_assert_spots(canvas, is_narrow ? 24 : 44);
      g_assert_nonnull(rk_canvas_find_spot(canvas, RK_DICE_SPOT_DIE + 1));
      g_assert_null(rk_canvas_find_spot(canvas, RK_DICE_SPOT_DICE));
    }
  }
}

static GtkProgressBar *first_bar(GtkWidget *widget) {
  GtkProgressBar *bar = GTK_IS_PROGRESS_BAR(widget) ? GTK_PROGRESS_BAR(widget) : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && bar == NULL;
       child = gtk_widget_get_next_sibling(child))
    bar = first_bar(child);
  return bar;
}

static void test_bar_is_the_chance(void) {
  RkGameView *view = open_view(&rk_big_numbers_mode, "era=1974", "roll");
  const RkDiceAdvice advice =
      rk_big_round_advise(&((const RkBigNumbers *)rk_game_view_get_state(view))->round);
  g_autoptr(RkPanel) panel = g_object_ref_sink(rk_panel_new());
  RK_GAME_VIEW_GET_CLASS(view)->coach(view, panel);
  g_assert_cmpfloat(advice.value, <, 0.1);
  g_assert_cmpfloat(gtk_progress_bar_get_fraction(first_bar(GTK_WIDGET(panel))), ==, advice.value);
  close_view(view);
}

static gboolean have_same_dice(const RkCanvas *a, const RkCanvas *b) {
  return rk_layers_look_alike(&g_array_index(a->layers, RkLayer, a->layers->len - 1),
                              &g_array_index(b->layers, RkLayer, b->layers->len - 1));
}

static void test_review_shows_the_roll_it_names(void) {
  RkRng rng = {1};
  RkRecord *record = rk_test_start(rk_big_numbers_mode.id, "", 4);
  g_autoptr(RkCanvas) fresh = rk_canvas_new(900, 500);
  rk_big_numbers_mode.compose(record, fresh);
  rk_test_play_random(record, &rng, G_MAXINT);
  RkGameView *view = open_record(&rk_big_numbers_mode, record);
  RkSession *session = rk_game_view_get_session(view);
  rk_session_review(session, 0);
  g_autoptr(RkCanvas) before = compose_view(view);
  rk_session_review(session, 3);
  rk_session_review(session, 1);
  g_autoptr(RkCanvas) after = compose_view(view);
  g_assert_true(have_same_dice(before, after));
  g_assert_false(have_same_dice(before, fresh));
  rk_session_end_review(session);
  close_view(view);
}

static void wait_for_moves(RkGameView *view, int n_played) {
  while (rk_game_view_get_record(view)->n_played < n_played)
    g_main_context_iteration(NULL, TRUE);
}

/* The slowest stakes there are: whatever needs them returns at once, and goes on later. */
static void test_twelve_tiles_do_not_block(void) {
  RkGameView *view = open_view(&rk_box_mode, "tiles=12 scoring=digits players=2", "roll");
  g_autoptr(RkPanel) panel = g_object_ref_sink(rk_panel_new());
  RK_GAME_VIEW_GET_CLASS(view)->coach(view, panel);
  g_assert_true(shows_text(GTK_WIDGET(panel), "Working out the odds"));
  rk_game_view_hint(view);
  g_assert_false(shows_text(GTK_WIDGET(view), "Best: "));
  while (!shows_text(GTK_WIDGET(view), "Chance to win this game"))
    g_main_context_iteration(NULL, TRUE);
  close_view(view);

  view = open_view(&rk_box_mode, "tiles=12 scoring=digits players=2 computer-1=yes", "");
  rk_game_view_skip(view);
  wait_for_moves(view, 1);
  close_view(view);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dice/views/tiles-do-not-mirror", test_tiles_do_not_mirror);
  g_test_add_func("/dice/views/focus-ring-stays", test_focus_ring_stays);
  g_test_add_func("/dice/views/pointing-lights-tiles", test_pointing_lights_tiles);
  g_test_add_func("/dice/views/leaving-stops-the-computer", test_leaving_stops_the_computer);
  g_test_add_func("/dice/views/show-hints", test_show_hints);
  g_test_add_func("/dice/strip-says-what-its-figure-is", test_strip_says_what_its_figure_is);
  g_test_add_func("/dice/views/lone-1-takes-one-die", test_lone_1_takes_one_die);
  g_test_add_func("/dice/views/stray-keys-leave-the-result", test_stray_keys_leave_the_result);
  g_test_add_func("/dice/views/digits-have-no-separators", test_digits_have_no_separators);
  g_test_add_func("/dice/views/every-moment-has-words", test_every_moment_has_words);
  g_test_add_func("/dice/views/result-waits-for-the-dice", test_result_waits_for_the_dice);
  g_test_add_func("/dice/views/only-people-are-named", test_only_people_are_named);
  g_test_add_func("/dice/views/set-up-buttons-fit", test_set_up_buttons_fit);
  g_test_add_func("/dice/views/bar-is-the-chance", test_bar_is_the_chance);
  g_test_add_func("/dice/views/review-shows-the-roll", test_review_shows_the_roll_it_names);
  g_test_add_func("/dice/views/twelve-tiles-do-not-block", test_twelve_tiles_do_not_block);
  return rk_test_run_in_app();
}
