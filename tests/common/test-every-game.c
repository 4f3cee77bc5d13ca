/* Properties that every game has to have. */
#include <stdlib.h>

#include "model/formats/game-code-find.h"
#include "model/formats/game-code.h"
#include "model/formats/record-text.h"
#include "model/registry/games.h"
#include "support/play.h"
#include "support/refusals.h"

#define GAMES 60
#define STABS 100
#define MOST_MOVES 60

typedef void (*Property)(RkRecord *record, RkRng *rng);

static void assert_same_state(const RkRecord *a, const RkRecord *b) {
  g_assert_cmpmem(a->state, a->game->state_size, b->state, b->game->state_size);
}

static void survives_saving(RkRecord *record, RkRng *rng) {
  for (int undos = rk_rng_between(rng, 0, 3); undos > 0; undos--)
    rk_record_undo(record);
  const RkText text = rk_record_write(record);
  RkReadError error;
  g_autoptr(RkRecord) read = rk_record_read(text.chars, text.length, &error);
  free(text.chars);
  rk_assert_refusal(error.refusal, RK_OK);
  g_assert_cmpint(read->n_moves, ==, record->n_moves);
  g_assert_cmpint(read->n_played, ==, record->n_played);
  g_assert_cmpint(read->assisted, ==, record->assisted);
  assert_same_state(read, record);
}

static void undo_changes_nothing_to_come(RkRecord *record, RkRng *rng) {
  g_autoptr(RkRecord) original = rk_record_copy(record);
  while (rk_record_can_undo(record))
    rk_record_undo(record);
  g_autoptr(RkRecord) by_hand = rk_record_copy(record);
  while (rk_record_can_redo(record))
    rk_record_redo(record);
  assert_same_state(record, original);

  for (int i = by_hand->n_played; i < original->n_played; i++)
    rk_assert_refusal(rk_record_play(by_hand, &original->moves[i]), RK_OK);
  assert_same_state(by_hand, original);
}

static void undo_past_a_reveal_is_assisted(RkRecord *record, RkRng *rng) {
  g_assert_false(record->assisted);
  rk_record_undo(record);
  bool revealed = false;
  for (int i = record->n_played; i < record->n_moves; i++)
    revealed = revealed || record->game->verbs[record->moves[i].verb].reveals;
  g_assert_cmpint(record->assisted, ==, revealed);
}

static void refusals_cost_nothing(RkRecord *record, RkRng *rng) {
  for (int i = 0; i < 100; i++) {
    RkMove move = {rk_rng_between(rng, -1, record->game->n_verbs), rk_rng_between(rng, 0, 5)};
    for (int value = 0; value < move.n_values; value++)
      move.values[value] = rk_rng_below(rng, 8) > 0
                               ? rk_rng_between(rng, -1, 13)
                               : (int64_t)rk_rng_next(rng) >> rk_rng_below(rng, 64);
    g_autoptr(RkRecord) tried = rk_record_copy(record);
    const RkRefusal refusal = rk_record_play(tried, &move);
    if (refusal == RK_OK)
      continue;
    g_assert_cmpstr(refusal->text, >, "");
    g_assert_cmpint(tried->n_moves, ==, record->n_moves);
    assert_same_state(tried, record);
  }
}

static void code_gives_the_same_game(RkRecord *record, RkRng *rng) {
  const RkText code = rk_game_code_write(record);
  RkRefusal refusal = RK_OK;
  g_autofree char *letter = g_strdup_printf("Try this game code: %s. Good luck!", code.chars);
  g_autoptr(RkRecord) shared = rk_game_code_find(rk_span(letter), &refusal);
  free(code.chars);
  rk_assert_refusal(refusal, RK_OK);
  /* A secret that opens the game has come along as part of the position. */
  for (int i = shared->n_position - record->n_position; i < record->n_played; i++)
    rk_assert_refusal(rk_record_play(shared, &record->moves[i]), RK_OK);
  assert_same_state(shared, record);
}

static void seeking_matches_playing(RkRecord *record, RkRng *rng) {
  for (int i = 0; i < 4; i++) {
    const int target = rk_rng_between(rng, 0, record->n_moves);
    g_autofree void *state = g_memdup2(rk_record_first_state(record), record->game->state_size);
    for (int move = 0; move < target; move++)
      rk_assert_refusal(rk_game_play(record->game, state, &record->moves[move]), RK_OK);
    rk_record_seek(record, target);
    g_assert_cmpmem(record->state, record->game->state_size, state, record->game->state_size);
  }
}

static void goes_on_from_here_as_it_did(RkRecord *record, RkRng *rng) {
  if (record->game->set_up == NULL || record->n_played == 0)
    return;
  const RkSummary ending = rk_record_summary(record);
  rk_record_seek(record, rk_rng_between(rng, 0, record->n_played - 1));
  /* Play can pass through positions that no game starts from, such as scores that contradict. */
  while (record->n_played > 0 && record->game->check_position != NULL &&
         record->game->check_position(record->state) != RK_OK)
    rk_record_seek(record, record->n_played - 1);
  RkRefusal refusal = RK_OK;
  g_autoptr(RkRecord) branch = rk_record_from_here(record, &refusal);
  rk_assert_refusal(refusal, RK_OK);
  g_assert_false(rk_record_can_undo(branch));
  for (int i = record->n_played; i < record->n_moves; i++)
    rk_assert_refusal(rk_record_play(branch, &record->moves[i]), RK_OK);
  g_assert_cmpint(rk_record_summary(branch).outcome, ==, ending.outcome);
  g_assert_cmpint(rk_record_summary(branch).score, ==, ending.score);
}

static void the_end_has_a_cue(RkRecord *record, RkRng *rng) {
  rk_test_play_random(record, rng, RK_WORKBENCH_MOVES / 2);
  if (!rk_record_is_over(record))
    return;
  g_autoptr(RkRecord) before = rk_record_copy(record);
  rk_record_seek(before, record->n_played - 1);
  const RkCues cues =
      rk_game_cues(record->game, before->state, rk_record_last_move(record), record->state);
  g_assert_cmpint(cues.count, >, 0);
}

static const struct {
  const char *name;
  Property holds;
} properties[] = {
    {"survives-saving", survives_saving},
    {"undo-changes-nothing-to-come", undo_changes_nothing_to_come},
    {"undo-past-a-reveal-is-assisted", undo_past_a_reveal_is_assisted},
    {"refusals-cost-nothing", refusals_cost_nothing},
    {"code-gives-the-same-game", code_gives_the_same_game},
    {"seeking-matches-playing", seeking_matches_playing},
    {"goes-on-from-here-as-it-did", goes_on_from_here_as_it_did},
    {"the-end-has-a-cue", the_end_has_a_cue},
};

/* Set Up with whatever a few stabs at the game's verbs leave. NULL if that makes no game. */
static RkRecord *set_up_at_random(const RkRecord *plain, RkRng *rng) {
  const RkGame *game = plain->game;
  g_autoptr(RkRecord) draft = rk_record_new_draft(game, &plain->rules, plain->seed, NULL);
  for (int i = 0; i < STABS; i++) {
    RkMove move = {rk_rng_between(rng, 0, game->n_verbs - 1)};
    const RkVerb *verb = &game->verbs[move.verb];
    move.n_values = rk_rng_between(rng, verb->min_values, verb->max_values);
    for (int value = 0; value < move.n_values; value++)
      move.values[value] = rk_rng_between(rng, 0, rk_rng_below(rng, 4) > 0 ? 9 : 99);
    if (verb->role == RK_ROLE_SET_UP)
      rk_record_play(draft, &move);
  }
  rk_test_play_random(draft, rng, rk_rng_between(rng, 0, 2));
  return rk_record_from_here(draft, NULL);
}

static RkRecord *start_somehow(const RkGame *game, bool set_up, RkRng *rng) {
  g_autoptr(RkRecord) plain = rk_test_start_random(game, rng);
  RkRecord *record = NULL;
  while (set_up && game->set_up != NULL && record == NULL)
    record = set_up_at_random(plain, rng);
  return record != NULL ? record : g_steal_pointer(&plain);
}

static void test_property(gconstpointer data) {
  const int number = GPOINTER_TO_INT(data);
  RkRng rng = {(uint64_t)number};
  for (int i = 0; i < GAMES; i++) {
    g_autoptr(RkRecord) record = start_somehow(rk_games[number % RK_N_GAMES], i % 3 == 0, &rng);
    rk_test_play_random(record, &rng, rk_rng_between(&rng, 0, i % 4 == 0 ? MOST_MOVES : 6));
    properties[number / RK_N_GAMES].holds(record, &rng);
  }
}

static void test_workbench_forgets_old_moves(void) {
  g_autoptr(RkRecord) record = rk_test_start("weigh", "", 0);
  RkRng rng = {1};
  rk_test_play_random(record, &rng, RK_WORKBENCH_MOVES + 50);
  g_assert_cmpint(record->n_moves, ==, RK_WORKBENCH_MOVES);
  undo_changes_nothing_to_come(record, &rng);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (int number = 0; number < RK_N_GAMES * (int)G_N_ELEMENTS(properties); number++) {
    g_autofree char *path = g_strdup_printf("/%s/%s", rk_games[number % RK_N_GAMES]->id,
                                            properties[number / RK_N_GAMES].name);
    g_test_add_data_func(path, GINT_TO_POINTER(number), test_property);
  }
  g_test_add_func("/workbench-forgets-old-moves", test_workbench_forgets_old_moves);
  return g_test_run();
}
