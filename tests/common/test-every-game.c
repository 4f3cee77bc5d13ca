/* Properties that every game has to have. */
#include <stdlib.h>

#include "model/formats/game-code.h"
#include "model/formats/record-text.h"
#include "model/registry/games.h"
#include "support/play.h"
#include "support/refusals.h"

#define GAMES 40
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
  g_autoptr(RkRecord) shared = rk_game_code_read(rk_span(code.chars), &refusal);
  free(code.chars);
  rk_assert_refusal(refusal, RK_OK);
  for (int i = 0; i < record->n_played; i++)
    rk_assert_refusal(rk_record_play(shared, &record->moves[i]), RK_OK);
  assert_same_state(shared, record);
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
};

static void test_property(gconstpointer data) {
  const int number = GPOINTER_TO_INT(data);
  RkRng rng = {(uint64_t)number};
  for (int i = 0; i < GAMES; i++) {
    g_autoptr(RkRecord) record = rk_test_start_random(rk_games[number % RK_N_GAMES], &rng);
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
