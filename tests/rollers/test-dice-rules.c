/* The rules of Big Numbers and Shut the Box, and the rack that all dice games share. */
#include "model/rollers/big-numbers.h"
#include "model/rollers/box.h"
#include "model/rollers/refusals.h"
#include "support/play.h"
#include "support/refusals.h"

static void test_seed_is_pinned(void) {
  RkCup cup = {.seed = 1976};
  g_autoptr(GString) rolls = g_string_new("");
  for (int i = 0; i < 8; i++) {
    const RkRoll roll = rk_cup_roll(&cup, RK_SIDE_PLAYER, 2);
    g_string_append_printf(rolls, "%d%d ", roll.first, roll.second);
  }
  g_assert_cmpstr(rolls->str, ==, "66 15 51 33 11 11 66 32 ");
}

static void test_dice_are_fair_to_both_sides(void) {
  enum {
    EACH = 2000
  };
  RkCup cup = {.seed = 7};
  for (int i = 0; i < 2 * RK_DICE_WAYS * EACH; i++)
    rk_cup_roll(&cup, (RkSide)(i % 2), 2);
  RkSummary summary = {0};
  rk_cup_summarize(&cup, &summary);
  for (int side = 0; side < RK_N_SIDES; side++) {
    double chi_squared = 0;
    for (int total = 2; total <= RK_MAX_ROLL; total++) {
      const double expected = EACH * rk_dice_ways(2, total);
      const double off = summary.counters[side][total - 2] - expected;
      chi_squared += off * off / expected;
    }
    g_assert_cmpfloat(chi_squared, <, 29.6); /* one in a thousand, for ten degrees of freedom */
  }
}

static void test_insurance(void) {
  static const struct {
    RkRoll roll;
    gboolean insured;
    int markers_before;
    int markers_after;
    RkRackEvent event;
  } rows[] = {
      {{4, 4}, TRUE, 0, 1, RK_RACK_ROLLED},  {{4, 4}, FALSE, 0, 0, RK_RACK_ROLLED},
      {{3, 5}, TRUE, 1, 1, RK_RACK_ROLLED},  {{1, 2}, TRUE, 1, 0, RK_RACK_INSURED},
      {{1, 2}, TRUE, 0, 0, RK_RACK_BUST},    {{2, 2}, TRUE, 0, 0, RK_RACK_INSURED},
      {{2, 2}, TRUE, 2, 2, RK_RACK_INSURED}, {{2, 2}, FALSE, 0, 0, RK_RACK_BUST},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    RkRack rack = {.tiles = rk_tile(8) | rk_tile(9)};
    int markers = rows[i].markers_before;
    rk_rack_roll(&rack, rows[i].roll, rows[i].insured, &markers);
    g_assert_cmpint(markers, ==, rows[i].markers_after);
    g_assert_cmpint(rack.event, ==, rows[i].event);
  }
}

static void test_refusals(void) {
  g_autoptr(RkRecord) record = rk_test_start("big-numbers", "", 1);
  RkRack *rack = &((RkBigNumbers *)record->state)->round.rack;
  rk_assert_refusal(rk_test_try(record, "clear 5"), &rk_refused_roll_first);
  rk_assert_refusal(rk_test_try(record, "pass"), &rk_refused_unknown_move);
  rk_test_play(record, "roll");
  rack->roll = (RkRoll){4, 6};
  rk_assert_refusal(rk_test_try(record, "roll"), &rk_refused_clear_first);
  rk_assert_refusal(rk_test_try(record, "clear 4+5"), &rk_refused_wrong_total);
  rk_assert_refusal(rk_test_try(record, "clear 5+5"), &rk_refused_tile_not_standing);
  rk_assert_refusal(rk_test_try(record, "clear 10"), &rk_refused_tile_not_standing);
  rk_assert_refusal(rk_test_try(record, "clear 99+-89"), &rk_refused_tile_not_standing);
  rk_test_play(record, "clear 9+1");
  g_assert_cmpint(rk_tiles_sum(rack->tiles), ==, 35);
}

static void test_payouts(void) {
  RkBigRound round = rk_big_round_new(RK_ERA_1978, 2);
  round.rack.tiles = rk_tile(1);
  g_assert_cmpint(rk_big_round_outcome(&round), ==, RK_OUTCOME_LOST);
  g_assert_cmpint(rk_big_round_dollars(&round), ==, 800);
  round.rack.tiles = 0;
  g_assert_cmpint(rk_big_round_outcome(&round), ==, RK_OUTCOME_WON);
  g_assert_cmpint(rk_big_round_dollars(&round), ==, 5000 + RK_CAR_DOLLARS);
  round.era = RK_ERA_1974;
  g_assert_cmpint(rk_big_round_dollars(&round), ==, 10000);
  round.era = RK_ERA_1987;
  g_assert_cmpint(rk_big_round_dollars(&round), ==, 10000);
}

static void test_choices_never_change_the_dice(void) {
  RkRng rng = {3};
  for (guint64 seed = 0; seed < 200; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("big-numbers", "", seed);
    const RkRack *rack = &((const RkBigNumbers *)record->state)->round.rack;
    RkCup cup = {.seed = seed};
    while (!rk_record_is_over(record)) {
      rk_test_play_random(record, &rng, 1);
      rk_record_undo(record);
      rk_test_play_random(record, &rng, 1);
      if (rk_record_last_move(record)->verb == RK_DICE_ROLL) {
        const RkRoll expected = rk_cup_roll(&cup, RK_SIDE_PLAYER, 2);
        g_assert_cmpmem(&rack->roll, sizeof expected, &expected, sizeof expected);
      }
    }
  }
}

static void test_one_die(void) {
  static const struct {
    const char *rules;
    const char *tiles;
    RkRefusal refusal;
  } rows[] = {
      {"one-die=never", "2", &rk_refused_one_die},
      {"one-die=low-total", "1-3", RK_OK},
      {"one-die=low-total", "3,4", &rk_refused_one_die},
      {"", "1-6", RK_OK},
      {"", "1", RK_OK},
      {"", "7", &rk_refused_one_die},
      {"one-die=never", "1", &rk_refused_game_over},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(RkRecord) record = rk_test_start("shut-the-box", rows[i].rules, 1);
    RkRack *rack = &((RkBox *)record->state)->position.rack;
    g_assert_true(rk_tiles_read(rk_span(rows[i].tiles), &rack->tiles));
    rk_assert_refusal(rk_test_try(record, "roll-one"), rows[i].refusal);
    g_assert_cmpint(rack->roll.second, ==, 0);
  }
}

static void test_box_turns(void) {
  RkRng rng = {5};
  for (guint64 seed = 0; seed < 50; seed++) {
    g_autoptr(RkRecord) record =
        rk_test_start("shut-the-box", "players=4 tiles=12 scoring=digits", seed);
    const RkBoxPosition *position = &((const RkBox *)record->state)->position;
    gint64 lowest = G_MAXINT64;
    for (int player = 0; player < 4; player++) {
      g_assert_cmpint(position->player, ==, player);
      g_assert_cmpint(rk_tiles_count(position->rack.tiles), ==, 12);
      rk_assert_refusal(rk_test_try(record, "next"), &rk_refused_not_now);
      while (!rk_box_turn_is_over(position))
        rk_test_play_random(record, &rng, 1);
      g_assert_cmpint(position->scores[player], ==, rk_tiles_digits(position->rack.tiles));
      lowest = MIN(lowest, position->scores[player]);
      rk_assert_refusal(rk_test_try(record, "next"), player < 3 ? RK_OK : &rk_refused_game_over);
    }
    g_assert_cmpint(rk_record_summary(record).outcome, ==, RK_OUTCOME_FINISHED);
    g_assert_cmpint(rk_record_summary(record).score, ==, lowest);
    for (int player = 0; player < 4; player++)
      g_assert_cmpint(rk_box_is_winner(position, player), ==, position->scores[player] == lowest);
  }
}

/* Of 1, 2, 3 and 4, a roll of 5 leaves 2 and 3 or 1 and 4. Both go on a 5, but only the first
 * can also go in two rolls. */
static void test_judge(void) {
  RkBigNumbers before = {.round = rk_big_round_new(RK_ERA_1974, 0)};
  before.round.rack = (RkRack){.tiles = rk_tiles_up_to(4), .roll = {1, 4}, .event = RK_RACK_ROLLED};
  RkBigNumbers after = before;
  const RkMove move = rk_dice_move(RK_DICE_CLEAR, rk_tile(2) | rk_tile(3));
  const RkMove best = rk_dice_move(RK_DICE_CLEAR, rk_tile(1) | rk_tile(4));
  rk_assert_refusal(rk_game_play(&rk_big_numbers_game, &after, &move), RK_OK);

  RkVerdict verdict;
  g_assert_true(rk_big_numbers_game.judge(&before, &move, &after, NULL, &verdict));
  g_assert_true(verdict.is_decision);
  g_assert_true(rk_move_equal(&verdict.best_move, &best));
  g_assert_cmpfloat_with_epsilon(verdict.best, 4.0 / 36 + 2 * (1.0 / 36) * (2.0 / 36), 1e-12);
  g_assert_cmpfloat_with_epsilon(verdict.played, 4.0 / 36, 1e-12);
  g_assert_cmpfloat_with_epsilon(verdict.after, 4.0 / 36, 1e-12);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dice/seed-is-pinned", test_seed_is_pinned);
  g_test_add_func("/dice/fair-to-both-sides", test_dice_are_fair_to_both_sides);
  g_test_add_func("/dice/insurance", test_insurance);
  g_test_add_func("/dice/refusals", test_refusals);
  g_test_add_func("/dice/choices-never-change-the-dice", test_choices_never_change_the_dice);
  g_test_add_func("/big-numbers/payouts", test_payouts);
  g_test_add_func("/big-numbers/judge", test_judge);
  g_test_add_func("/box/one-die", test_one_die);
  g_test_add_func("/box/turns", test_box_turns);
  return g_test_run();
}
