#include "model/rollers/reasons.h"

#include <assert.h>
#include <math.h>
#include <string.h>

static_assert(sizeof(RkClearReason) <= RK_FINDINGS_SIZE, "a reason has to fit a verdict");
static_assert(sizeof(RkRollChoice) <= RK_FINDINGS_SIZE, "a choice has to fit a verdict");

enum {
  NEXT_ROLL,
  LATER_ROLLS,
  ROLL_OR_PASS,
  NUMBER_OF_DICE,
};

const RkPitfall rk_dice_pitfalls[] = {
    /* Translators: these four are kinds of mistake in the dice games */
    [NEXT_ROLL] = {"next-roll", N_("Leaving bad tiles for the next roll")},
    [LATER_ROLLS] = {"later-rolls", N_("Leaving tiles that go wrong later")},
    [ROLL_OR_PASS] = {"roll-or-pass", N_("Rolling or passing at the wrong time")},
    [NUMBER_OF_DICE] = {"number-of-dice", N_("Rolling the wrong number of dice")},
    {0},
};

/* Two boards of which the first is worth more, and how play came to them. */
typedef struct {
  RkDiceTerms terms;
  RkOutlook boards[2];
  bool likes_risk;
  int total;     /* of the last roll */
  double weight; /* how much of the difference comes by that roll */
  double worths[2];
} Pair;

static int fails_in_36(RkOutlook outlook) {
  return rk_outlook_count(outlook, RK_FATE_FAILS) * RK_DICE_WAYS / rk_outlook_n_rolls(outlook);
}

static bool ends_better(const RkDiceTerms *terms, RkTiles first, RkTiles second) {
  if (terms->contest != RK_CONTEST_BOX || terms->goal == RK_BOX_SHUT)
    return false;
  return terms->shares != NULL
             ? terms->shares[first] > terms->shares[second]
             : rk_box_score(terms->goal, first) < rk_box_score(terms->goal, second);
}

/* RK_WHY_DEEP if nothing that can be counted on these boards speaks for the first. */
static RkWhy tell_apart(const Pair *pair) {
  const int more_fail = fails_in_36(pair->boards[0]) - fails_in_36(pair->boards[1]);
  if (pair->likes_risk)
    return more_fail > 0 ? RK_WHY_RISKIER : RK_WHY_DEEP;
  if (more_fail < 0)
    return RK_WHY_SAFER;
  return ends_better(&pair->terms, pair->boards[0].tiles, pair->boards[1].tiles) ? RK_WHY_SCORE
                                                                                 : RK_WHY_DEEP;
}

static bool takes(RkOutlook board, int total) {
  return rk_dice_ways(board.n_dice, total) > 0 && rk_tiles_can_make(board.tiles, total);
}

static bool is_favourite(const RkDiceTerms *terms, double chance) {
  return terms->contest == RK_CONTEST_DUEL && chance > 0.5 && !rk_values_tie(chance, 0.5);
}

/* Plays a total on both boards. The weight is 0 unless that leaves the first better off. */
static Pair follow(const Pair *pair, int total) {
  Pair next = {pair->terms, .total = total};
  if (!takes(pair->boards[0], total) || !takes(pair->boards[1], total))
    return next;
  next.terms.markers += next.terms.insured && rk_dice_ways(2, total) == 1; /* only a double */
  RkDiceAdvice advice[2];
  for (int i = 0; i < 2; i++) {
    const RkTiles tiles = pair->boards[i].tiles;
    advice[i] = rk_terms_advise(&next.terms, tiles, total);
    next.worths[i] = advice[i].value;
    next.boards[i] = rk_terms_outlook(&next.terms, tiles & ~advice[i].choices[0].tiles);
  }
  const bool is_higher = advice[0].value > advice[1].value;
  if (!rk_values_tie(advice[0].value, advice[1].value) &&
      is_higher == (advice[0].measure == RK_MEASURE_WIN_CHANCE))
    next.weight =
        fabs(advice[0].value - advice[1].value) * rk_dice_ways(pair->boards[0].n_dice, total);
  next.likes_risk = is_favourite(&next.terms, advice[0].value);
  return next;
}

/* The roll that matters most among those that lead to a count, or else among all. */
static Pair step_ahead(const Pair *pair) {
  Pair telling = {0};
  Pair weightiest = {0};
  for (int total = 1; total <= RK_MAX_ROLL; total++) {
    const Pair next = follow(pair, total);
    if (next.weight > weightiest.weight)
      weightiest = next;
    if (next.weight > telling.weight && tell_apart(&next) != RK_WHY_DEEP)
      telling = next;
  }
  return telling.weight > 0 ? telling : weightiest;
}

/* The likeliest total that only the first board can take, or 0. */
static int total_only_first_takes(const RkOutlook boards[2]) {
  int best = 0;
  for (int total = 1; total <= RK_MAX_ROLL; total++)
    if (takes(boards[0], total) && !takes(boards[1], total) &&
        rk_dice_ways(boards[0].n_dice, total) > rk_dice_ways(boards[0].n_dice, best))
      best = total;
  return best;
}

static double worth_of_rolling(const RkDiceTerms *terms, RkTiles tiles) {
  return terms->contest == RK_CONTEST_DUEL ? rk_duel_odds(rk_terms_duel(terms, tiles)).if_i_roll
                                           : rk_terms_advise(terms, tiles, 0).value;
}

/* It can be better that a double does not fit, since it then insures itself. */
static void find_forced_double(const Pair *pair, RkClearReason *reason) {
  RkDiceTerms with_marker = pair->terms;
  with_marker.markers++;
  double least = worth_of_rolling(&pair->terms, pair->boards[0].tiles);
  for (int total = 2; total <= RK_MAX_ROLL; total += 2) {
    if (takes(pair->boards[0], total) || !takes(pair->boards[1], total))
      continue;
    const RkDiceAdvice advice = rk_terms_advise(&with_marker, pair->boards[1].tiles, total);
    if (advice.value < least) {
      least = advice.value;
      reason->why = RK_WHY_FORCED;
      reason->total = total;
      reason->forced = pair->boards[1].tiles & ~advice.choices[0].tiles;
    }
  }
}

/* Under insurance, a total such as 8 is worth more as a double, so it has no one worth. */
static bool has_one_worth(int total) {
  return total % 2 == 1 || rk_dice_ways(2, total) == 1;
}

static void find_roll_that_matters(const Pair *pair, RkClearReason *reason) {
  const double least_gap = 0.0001; /* that two decimals of a percentage show */
  double most = 0;
  for (int total = 1; total <= RK_MAX_ROLL; total++) {
    const Pair next = follow(pair, total);
    if (next.weight > most && has_one_worth(total) && next.worths[0] - next.worths[1] > least_gap) {
      most = next.weight;
      reason->why = RK_WHY_WORTH;
      reason->total = total;
      memcpy(reason->worths, next.worths, sizeof reason->worths);
    }
  }
}

static void look_ahead(const Pair *start, RkClearReason *reason) {
  Pair pair = *start;
  RkClearReason line = *reason;
  while (line.why == RK_WHY_DEEP && line.n_ahead < RK_MAX_LOOK_AHEAD) {
    pair = step_ahead(&pair);
    if (pair.weight == 0)
      break;
    line.ahead[line.n_ahead++] = pair.total;
    memcpy(line.telling, pair.boards, sizeof line.telling);
    line.why = tell_apart(&pair);
  }
  if (line.why != RK_WHY_DEEP) {
    *reason = line;
    return;
  }
  reason->total = total_only_first_takes(reason->left);
  if (reason->total != 0)
    reason->why = RK_WHY_TAKES;
  else if (start->terms.insured)
    find_forced_double(start, reason);
  if (reason->why == RK_WHY_DEEP && start->terms.insured)
    find_roll_that_matters(start, reason);
}

bool rk_reason_lies_ahead(const RkClearReason *reason) {
  return reason->n_ahead > 0 || reason->why >= RK_WHY_TAKES;
}

static const RkDiceChoice *rival_choice(const RkDiceAdvice *advice, RkTiles other) {
  for (int i = 1; i < advice->n_choices; i++)
    if (advice->choices[i].tiles == other)
      return &advice->choices[i];
  for (int i = 1; i < advice->n_choices; i++)
    if (!rk_values_tie(advice->choices[i].value, advice->value))
      return &advice->choices[i];
  return &advice->choices[1];
}

RkClearReason rk_reason_compare(const RkDiceTerms *terms, RkTiles tiles, const RkDiceAdvice *advice,
                                RkTiles other) {
  if (advice->n_choices < 2 || advice->choices[0].verb != RK_DICE_CLEAR)
    return (RkClearReason){RK_WHY_NONE};
  const RkDiceChoice *rival = rival_choice(advice, other);
  RkClearReason reason = {
      RK_WHY_TIE, {advice->choices[0].tiles, rival->tiles}, .scoring = terms->goal};
  Pair pair = {*terms, .likes_risk = is_favourite(terms, advice->value)};
  for (int i = 0; i < 2; i++)
    pair.boards[i] = reason.left[i] = reason.telling[i] =
        rk_terms_outlook(terms, tiles & ~reason.clears[i]);
  if (!rk_values_tie(rival->value, advice->value))
    reason.why = tell_apart(&pair);
  if (reason.why == RK_WHY_DEEP)
    look_ahead(&pair, &reason);
  return reason;
}

static bool chooses_roll(const RkVerdict *verdict) {
  return verdict->is_decision && verdict->best_move.verb != RK_DICE_CLEAR;
}

void rk_reason_add_to_verdict(const RkDiceTerms *terms, RkTiles tiles, const RkDiceAdvice *advice,
                              const RkMove *move, RkVerdict *verdict) {
  if (chooses_roll(verdict)) {
    RkRollChoice choice = {*terms, tiles, {advice->choices[0], advice->choices[1]}};
    choice.terms.shares = NULL;
    memcpy(verdict->findings, &choice, sizeof choice);
    verdict->pitfalls[0] =
        &rk_dice_pitfalls[terms->contest == RK_CONTEST_DUEL ? ROLL_OR_PASS : NUMBER_OF_DICE];
    return;
  }
  const RkClearReason reason = rk_reason_compare(terms, tiles, advice, rk_dice_move_tiles(move));
  memcpy(verdict->findings, &reason, sizeof reason);
  rk_verdict_set_pitfalls(verdict, &rk_dice_pitfalls[NEXT_ROLL], !rk_reason_lies_ahead(&reason));
}

RkClearReason rk_reason_of_verdict(const RkVerdict *verdict) {
  RkClearReason reason = {RK_WHY_NONE};
  if (!chooses_roll(verdict))
    memcpy(&reason, verdict->findings, sizeof reason);
  return reason;
}

bool rk_roll_choice_of_verdict(const RkVerdict *verdict, RkRollChoice *choice) {
  memcpy(choice, verdict->findings, sizeof *choice);
  return chooses_roll(verdict);
}
