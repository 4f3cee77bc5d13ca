/* What is heard of play, in the real window. In the speaker's place, each sound is mixed on the
 * loopback device and then recognised from its samples. */
#include <stdlib.h>

#include "app/common/sound/speaker.h"
#include "app/common/system/pause.h"
#include "app/common/system/settings.h"
#include "app/games/modes.h"
#include "model/balance/cues.h"
#include "model/coins/cues.h"
#include "model/equations/cues.h"
#include "model/mastermind/cues.h"
#include "model/mastermind/fact.h"
#include "model/puzzles/puzzles.h"
#include "model/rollers/cues.h"
#include "sound/loopback.h"
#include "support/in-app.h"
#include "support/in-window.h"
#include "support/play.h"

#define GAMES_SEARCHED 40
#define MOST_MOVES 300
#define NEVER 1e5

static RkLoopback loopback;
static GString *heard; /* names, each followed by a space */
static gint64 last_heard_at;
static int n_hushes;

void __wrap_rk_speaker_play(RkSound sound, double gain);
void __wrap_rk_speaker_hush(void);

void __wrap_rk_speaker_play(RkSound sound, double gain) {
  last_heard_at = g_get_monotonic_time();
  rk_mixer_play(loopback.mixer, sound, 0, gain);
  const RkWave wave = rk_loopback_record(&loopback, 0.2);
  g_string_append_printf(heard, "%s ", rk_recognize_sound(&wave));
  free(wave.samples);
  rk_mixer_hush(loopback.mixer);
  free(rk_loopback_record(&loopback, 0.05).samples);
}

void __wrap_rk_speaker_hush(void) {
  n_hushes++;
}

static RkWindow *open_window(gboolean animates) {
  loopback = rk_loopback_open();
  heard = g_string_new("");
  RkWindow *window = rk_test_open_window(NULL);
  g_settings_set_boolean(rk_settings(), "animations", animates);
  return window;
}

static void close_window(RkWindow *window) {
  gtk_window_destroy(GTK_WINDOW(window));
  rk_mixer_free(loopback.mixer);
  g_string_free(heard, TRUE);
}

static RkGameView *show(RkWindow *window, const char *id, const char *rules, const char *moves) {
  RkRecord *record = rk_test_start(id, rules, 4);
  rk_test_play(record, moves);
  rk_window_show_record(window, record);
  return rk_window_get_view(window);
}

static void play(RkGameView *view, const char *move) {
  g_autoptr(RkRecord) copy = rk_record_copy(rk_game_view_get_record(view));
  rk_test_play(copy, move);
  g_assert_true(rk_game_view_play(view, rk_record_last_move(copy)) == RK_OK);
}

static void press(RkGameView *view, char character) {
  const gboolean is_digit = g_ascii_isdigit(character);
  const RkKey key = {(guint)character, is_digit ? character - '0' : RK_NO_DIGIT,
                     (char)(is_digit ? 0 : character)};
  g_assert_true(rk_game_view_handle_key(view, &key));
}

/* Returns all that was heard since the last call, once nothing more is to come. */
static char *listen(RkGameView *view) {
  while (rk_game_view_has_sound_to_come(view) || rk_game_view_get_state_in_suspense(view) != NULL)
    g_main_context_iteration(NULL, TRUE);
  char *names = g_strchomp(g_strdup(heard->str));
  g_string_truncate(heard, 0);
  return names;
}

#define assert_heard(view, expected)                                                               \
  G_STMT_START {                                                                                   \
    g_autofree char *names = listen(view);                                                         \
    g_assert_cmpstr(names, ==, expected);                                                          \
  }                                                                                                \
  G_STMT_END

static void do_nothing(RkGameView *view) {
}

/* However slow the machine, the computer's next move must not come before the sounds of this. */
static void stop_computer(RkGameView *view) {
  g_cancellable_cancel(rk_game_view_get_cancellable(view));
  rk_game_view_schedule(view, NEVER, do_nothing);
}

/* What a cue sounds like with animations off: one of the names, or nothing if there are none. */
static const struct {
  const RkCueKind *kind;
  const char *names;
} expectations[] = {
    {&rk_cue_won, "fanfare"},
    {&rk_cue_lost, "loss"},
    {&rk_cue_finished, "finish"},
    {&rk_cue_rolled, "land"},
    {&rk_cue_marker_earned, "clink"},
    {&rk_cue_bad_roll, "setback"},
    {&rk_cue_marker_spent, "bell"},
    {&rk_cue_cleared, "flip"},
    {&rk_cue_fresh_board, "slide"},
    {&rk_cue_jackpot, "prize"},
    {&rk_cue_box_shut, "prize"},
    {&rk_cue_question_asked, "bell"},
    {&rk_cue_answered_right, "right"},
    {&rk_cue_answered_wrong, "wrong"},
    {&rk_cue_coin_flipped, "clink"},
    {&rk_cue_passed, "slide"},
    {&rk_cue_prize_banked, "prize"},
    {&rk_cue_applause, "fanfare"},
    {&rk_cue_weighed, "weight"},
    {&rk_cue_adjusted, "tap"},
    {&rk_cue_tipped, "settle"},
    {&rk_cue_levelled, "bell settle"},
    {&rk_cue_overloaded, "clank"},
    {&rk_cue_coins_moved, "clink"},
    {&rk_cue_coins_marked, "pencil"},
    {&rk_cue_beam_released, "tap"},
    {&rk_cue_coin_named, "spin"},
    {&rk_cue_pieces_added, "weight"},
    {&rk_cue_pieces_taken, "tap"},
    {&rk_cue_balloons_popped, "pop"},
    {&rk_cue_pans_split, "slide"},
    {&rk_cue_equals_swapped, "slide"},
    {&rk_cue_box_opened, "flip"},
    {&rk_code_cue_secret_set, "slide"},
    {&rk_code_cue_guessed, "tap"},
    {&rk_code_cue_marked, "pencil"},
    {&rk_code_cue_noted, "pencil"},
    {&rk_code_cue_scored, "key-peg"},
    {&rk_code_cue_scored_by_hand, "key-peg"},
    {&rk_code_cue_corrected, "key-peg"},
    {&rk_code_cue_no_code_fits, "setback"},
    {&rk_code_cue_still_no_code_fits, "setback"},
    {&rk_code_cue_put_right, "pencil"},
    {&rk_code_cue_cracked, "slide"},
    {&rk_code_cue_gave_up, "slide"},
    {&rk_code_cue_out_of_guesses, "slide"},
    {&rk_puzzle_cue_wrong, "wrong"},
};

static const char *expectation_of(const RkCueKind *kind) {
  for (size_t i = 0; i < G_N_ELEMENTS(expectations); i++)
    if (expectations[i].kind == kind)
      return expectations[i].names;
  return kind->is_triumph ? "fanfare" : NULL;
}

static gboolean holds_any(const char *names, const char *wanted) {
  g_auto(GStrv) list = g_strsplit(names, " ", -1);
  g_auto(GStrv) choices = g_strsplit(wanted, " ", -1);
  for (char **choice = choices; *choice != NULL; choice++)
    if (g_strv_contains((const char *const *)list, *choice))
      return TRUE;
  return FALSE;
}

static void check_cue(const RkMode *mode, const RkCue *cue, const char *names) {
  const char *expected = expectation_of(cue->kind);
  if (cue->kind == &rk_cue_finished)
    expected = "finish fanfare"; /* a triumph in the same move outranks it */
  if (cue->kind == &rk_code_cue_scored && cue->amount == 0)
    expected = NULL;
  if (expected != NULL && !holds_any(names, expected))
    g_error("%s: %s should sound as “%s”, but “%s” was heard", mode->id, cue->kind->name, expected,
            names);
}

/* Makes the last move of `record` in the window, first muted and then not, and reviews it. */
static void check_move(RkWindow *window, const RkRecord *record, const RkCues *cues) {
  for (int is_muted = TRUE; is_muted >= FALSE; is_muted--) {
    RkRecord *before = rk_record_copy(record);
    rk_record_seek(before, record->n_played - 1);
    g_settings_set_boolean(rk_settings(), RK_MUTE_KEY, is_muted);
    rk_window_show_record(window, before);
    RkGameView *view = rk_window_get_view(window);
    g_assert_false(rk_game_view_has_sound_to_come(view));
    g_assert_true(rk_game_view_play(view, rk_record_last_move(record)) == RK_OK);
    stop_computer(view);
    g_autofree char *names = listen(view);
    g_assert_cmpint(names[0] == '\0', ==, is_muted);
    for (int i = 0; i < cues->count && !is_muted; i++)
      check_cue(rk_window_get_mode(window), &cues->items[i], names);
  }
  RkSession *session = rk_window_get_session(window);
  if (!rk_record_is_over(record))
    return;
  for (int n_played = MAX(0, record->n_played - 3); n_played <= record->n_played; n_played++) {
    rk_session_review(session, n_played);
    assert_heard(rk_window_get_view(window), "");
  }
  rk_session_end_review(session);
}

/* Checks the last move of `record` if it has a kind of cue that is not in `met`, and adds those. */
static void check_if_new(RkWindow *window, const RkRecord *record, const void *before,
                         GHashTable *met) {
  const RkCues cues =
      rk_game_cues(record->game, before, rk_record_last_move(record), record->state);
  gboolean is_new = FALSE;
  for (int i = 0; i < cues.count; i++)
    is_new |= g_hash_table_add(met, (gpointer)cues.items[i].kind);
  if (is_new)
    check_move(window, record, &cues);
}

static void check_random_games(RkWindow *window, const RkGame *game, GHashTable *met) {
  RkRng rng = {1};
  for (int i = 0; i < GAMES_SEARCHED; i++) {
    g_autoptr(RkRecord) record = rk_test_start_random(game, &rng);
    while (record->n_played < MOST_MOVES && !rk_record_is_over(record)) {
      g_autofree void *before = g_memdup2(record->state, game->state_size);
      rk_test_play_random(record, &rng, 1);
      check_if_new(window, record, before, met);
    }
  }
}

static void check_game(RkWindow *window, const char *id, const char *rules, const char *moves,
                       GHashTable *met) {
  g_autoptr(RkRecord) record = rk_test_start(id, rules, 4);
  g_auto(GStrv) list = g_strsplit(moves, ";", -1);
  for (char **move = list; *move != NULL; move++) {
    g_autofree void *before = g_memdup2(record->state, record->game->state_size);
    rk_test_play(record, *move);
    check_if_new(window, record, before, met);
  }
}

/* What random play seldom or never comes upon. */
static void check_rare_games(RkWindow *window, GHashTable *met) {
  const RkFact fact = {RK_FACT_AT, .digits = 1};
  g_autofree char *note = g_strdup_printf("note %" G_GINT64_FORMAT, rk_fact_to_number(fact));
  check_game(window, "mastermind", "", note, met);
  check_game(window, "computer-guesses", "",
             "guess 0123; score 0 0; guess 4567; score 0 0; correct 2 0 1", met);
}

/* In each mode, one move for each kind of cue. */
static void test_every_cue_has_its_sound(void) {
  RkWindow *window = open_window(FALSE);
  g_autoptr(GHashTable) met_anywhere = g_hash_table_new(NULL, NULL);
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    if ((*mode)->game != NULL)
      check_random_games(window, (*mode)->game, met);
    g_autoptr(GList) kinds = g_hash_table_get_keys(met);
    for (const GList *kind = kinds; kind != NULL; kind = kind->next)
      g_hash_table_add(met_anywhere, kind->data);
  }
  check_rare_games(window, met_anywhere);
  for (size_t i = 0; i < G_N_ELEMENTS(expectations); i++)
    if (!g_hash_table_contains(met_anywhere, expectations[i].kind))
      g_error("No game came to %s: add one to check_rare_games()", expectations[i].kind->name);
  close_window(window);
}

static void test_new_triumph_has_the_fanfare(void) {
  static const RkCueKind triumph = {"new-triumph", .is_triumph = true};
  static const RkCueKind other = {"new"};
  const RkBeats beats = rk_cue_beats(NULL, &(RkPerformance){&(RkCue){&triumph}}, 0.5);
  g_assert_cmpint(beats.count, ==, 1);
  g_assert_cmpint(beats.items[0].sound, ==, RK_SOUND_FANFARE);
  g_assert_cmpfloat(beats.items[0].delay, ==, 0.5);
  g_assert_cmpint(rk_cue_beats(NULL, &(RkPerformance){&(RkCue){&other}}, 0.5).count, ==, 0);
}

static void test_only_the_greatest_ending_is_heard(void) {
  RkWindow *window = open_window(FALSE);
  RkGameView *view = show(window, "high-low", "", "");
  rk_game_view_sound(view, (RkBeat){RK_SOUND_FINISH});
  rk_game_view_sound(view, (RkBeat){RK_SOUND_FANFARE});
  rk_game_view_sound(view, (RkBeat){RK_SOUND_LOSS});
  rk_game_view_sound(view, (RkBeat){RK_SOUND_FANFARE});
  assert_heard(view, "fanfare");
  close_window(window);
}

/* A slow machine can only make a sound later, so just its earliest time is checked. */
static void assert_heard_no_sooner(RkGameView *view, const char *move, const char *expected,
                                   double seconds) {
  const gint64 start = g_get_monotonic_time();
  play(view, move);
  assert_heard(view, expected);
  g_assert_cmpfloat((double)(last_heard_at - start) / G_USEC_PER_SEC, >=, seconds);
}

static void test_sounds_keep_time_with_motions(void) {
  RkWindow *window = open_window(TRUE);
  RkGameView *view = show(window, "shut-the-box", "", "");
  assert_heard_no_sooner(view, "roll", "rattle bounce bounce bounce bounce land", 0.6);
  assert_heard_no_sooner(view, "clear 1+2+4", "flip flip flip", 0.3);
  view = show(window, "high-low", "", "");
  assert_heard_no_sooner(view, "guess 10", "weight creak settle", 1.2);
  view = show(window, "mastermind", "", "");
  press(view, '0');
  assert_heard(view, "peg");
  assert_heard_no_sooner(view, "guess 0123", "tap key-peg", 0.12);
  close_window(window);
}

static void test_dice_that_are_cut_short_only_land(void) {
  RkWindow *window = open_window(TRUE);
  RkGameView *view = show(window, "shut-the-box", "", "");
  play(view, "roll");
  g_assert_true(rk_game_view_end_suspense(view));
  assert_heard(view, "land");
  close_window(window);
}

static void test_of_moves_made_at_once_the_last_is_heard(void) {
  RkWindow *window = open_window(TRUE);
  RkGameView *view = show(window, "shut-the-box", "", "");
  play(view, "roll");
  rk_game_view_end_suspense(view);
  play(view, "clear 1+2+4");
  assert_heard(view, "flip flip flip");
  close_window(window);
}

static void test_fast_typing_leaves_no_backlog(void) {
  RkWindow *window = open_window(FALSE);
  RkGameView *view = show(window, "mastermind", "", "");
  for (const char *digit = "0123"; *digit != '\0'; digit++)
    press(view, *digit);
  assert_heard(view, "peg");
  close_window(window);
}

static void test_skipped_turn_does_not_pile_up(void) {
  RkWindow *window = open_window(TRUE);
  RkRecord *record = rk_test_start("show", "toss-ups=coin", 4);
  RkRng rng = {1};
  while (!rk_game_awaits_computer(record->game, record->state) && !rk_record_is_over(record))
    rk_test_play_random(record, &rng, 1);
  const int n_before = record->n_played;
  rk_window_show_record(window, record);
  RkGameView *view = rk_window_get_view(window);
  g_assert_true(rk_game_view_handle_key(view, &(RkKey){GDK_KEY_Escape, RK_NO_DIGIT}));
  g_assert_cmpint(rk_game_view_get_record(view)->n_played, >=, n_before + 2);
  g_autofree char *names = listen(view);
  g_assert_true(holds_any(names, "flip"));
  g_assert_false(holds_any(names, "rattle bounce land tap"));
  close_window(window);
}

static void pause_play(RkWindow *window) {
  rk_pause_for(&heard, TRUE);
}

static void mute(RkWindow *window) {
  g_settings_set_boolean(rk_settings(), RK_MUTE_KEY, TRUE);
}

static void undo(RkWindow *window) {
  rk_session_undo(rk_window_get_session(window));
}

static void leave(RkWindow *window) {
  rk_window_show_mode(window, rk_mode_find("mastermind"));
}

static void test_sounds_end_when_play_does(void) {
  static void (*const interruptions[])(RkWindow *) = {pause_play, mute, undo, leave};
  RkWindow *window = open_window(TRUE);
  for (size_t i = 0; i < G_N_ELEMENTS(interruptions); i++) {
    RkGameView *view = show(window, "shut-the-box", "", "roll");
    play(view, "clear 1+2+4");
    assert_heard(view, "flip flip flip");
    rk_game_view_sound(view, (RkBeat){RK_SOUND_BELL, NEVER});
    n_hushes = 0;
    interruptions[i](window);
    g_assert_false(rk_game_view_has_sound_to_come(view));
    g_assert_cmpint(n_hushes, ==, 1);
    rk_pause_for(&heard, FALSE);
    g_settings_reset(rk_settings(), RK_MUTE_KEY);
  }
  close_window(window);
}

static void test_pause_and_set_up_are_silent(void) {
  RkWindow *window = open_window(FALSE);
  RkGameView *view = show(window, "mastermind", "", "");
  press(view, '1');
  assert_heard(view, "peg");
  pause_play(window);
  press(view, '2');
  assert_heard(view, "");
  rk_pause_for(&heard, FALSE);

  g_action_group_activate_action(G_ACTION_GROUP(window), "set-up", NULL);
  view = rk_window_get_view(window);
  g_assert_true(rk_game_view_is_setting_up(view));
  press(view, '1');
  assert_heard(view, "");
  close_window(window);
}

static void test_buzzer_starts_a_clock_that_ticks_after_a_pause(void) {
  RkWindow *window = open_window(FALSE);
  RkGameView *view = show(window, "show", "opponent=person toss-ups=race", "toss-up");
  press(view, 's');
  assert_heard(view, "buzz-in");
  pause_play(window);
  rk_pause_for(&heard, FALSE);
  while (heard->len == 0)
    g_main_context_iteration(NULL, TRUE);
  const gboolean machine_stalled = rk_game_view_get_record(view)->n_played > 1;
  g_assert_true(g_str_has_prefix(heard->str, "tick ") || machine_stalled);
  close_window(window);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_setenv("ALSOFT_DRIVERS", "null", TRUE);
  rk_test_add_alone("/cue-sounds/every-cue-has-its-sound", test_every_cue_has_its_sound);
  g_test_add_func("/cue-sounds/new-triumph-has-the-fanfare", test_new_triumph_has_the_fanfare);
  rk_test_add_alone("/cue-sounds/only-the-greatest-ending-is-heard",
                    test_only_the_greatest_ending_is_heard);
  rk_test_add_alone("/cue-sounds/sounds-keep-time-with-motions",
                    test_sounds_keep_time_with_motions);
  rk_test_add_alone("/cue-sounds/dice-that-are-cut-short-only-land",
                    test_dice_that_are_cut_short_only_land);
  rk_test_add_alone("/cue-sounds/of-moves-made-at-once-the-last-is-heard",
                    test_of_moves_made_at_once_the_last_is_heard);
  rk_test_add_alone("/cue-sounds/fast-typing-leaves-no-backlog",
                    test_fast_typing_leaves_no_backlog);
  rk_test_add_alone("/cue-sounds/skipped-turn-does-not-pile-up",
                    test_skipped_turn_does_not_pile_up);
  rk_test_add_alone("/cue-sounds/sounds-end-when-play-does", test_sounds_end_when_play_does);
  rk_test_add_alone("/cue-sounds/pause-and-set-up-are-silent", test_pause_and_set_up_are_silent);
  rk_test_add_alone("/cue-sounds/buzzer-starts-a-clock-that-ticks-after-a-pause",
                    test_buzzer_starts_a_clock_that_ticks_after_a_pause);
  return rk_test_run_in_app();
}
