#include "model/mastermind/critique.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "model/solver/secrets.h"

enum {
  MOST_FACTS = 3 * RK_CODE_MAX_LENGTH + RK_CODE_MAX_SYMBOLS,
  MOST_ROWS = 20,   /* that are tried as the source of a fact */
  SCATTER = 611953, /* a prime, so stepping by it visits every code once */
};

/* Facts that a guess goes against, the plainest first. */
typedef struct {
  RkSecrets secrets;
  RkCode guess, of_coach;
  RkFact items[MOST_FACTS];
  int count;
} Ignored;

/* What the coach's guess ignores too, as when it fills a place with a digit that is out, is no
 * fault. */
static void consider(Ignored *ignored, RkFactKind kind, int digit, int number) {
  const RkFact fact = {kind, rk_digit(digit), number};
  if (rk_fact_holds(fact, ignored->guess) || !rk_fact_holds(fact, ignored->of_coach))
    return;
  for (uint32_t i = 0; i < ignored->secrets.count; i++)
    if (!rk_fact_holds(fact, ignored->secrets.codes[i]))
      return;
  assert(ignored->count < MOST_FACTS);
  ignored->items[ignored->count++] = fact;
}

static Ignored list_ignored(const RkCodePosition *position, RkCode guess, RkCode of_coach) {
  Ignored ignored = {rk_secrets_of(position), guess, of_coach};
  const RkCode fitting = ignored.secrets.codes[0];
  for (int place = 0; place < guess.length; place++)
    consider(&ignored, RK_FACT_AT_MOST, guess.digits[place], 0);
  for (int place = 0; place < guess.length; place++)
    consider(&ignored, RK_FACT_AT, fitting.digits[place], place);
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    consider(&ignored, RK_FACT_AT_LEAST, digit, 1);
  for (int place = 0; place < guess.length; place++)
    consider(&ignored, RK_FACT_NOT_AT, guess.digits[place], place);
  free(ignored.secrets.codes);
  ignored.secrets = (RkSecrets){0};
  return ignored;
}

/* Codes are tried in a scattered order, which soon meets a counterexample if there are any. */
static bool follows(const RkCodePosition *position, RkFact fact) {
  const uint32_t count = rk_code_count(position->rules.size);
  for (uint32_t tried = 0, index = 0; tried < count; tried++, index = (index + SCATTER) % count) {
    const RkCode code = rk_code_at(position->rules.size, index);
    if (!rk_fact_holds(fact, code) && rk_code_fits(position, code))
      return false;
  }
  return true;
}

/* Whether the rows of `lapse` alone show its fact. */
static bool is_shown(const RkCodePosition *position, const RkLapse *lapse) {
  const RkClue clues[] = {position->clues[lapse->rows[0]], position->clues[lapse->rows[1]]};
  return follows(&(RkCodePosition){position->rules, clues, (size_t)lapse->n_rows}, lapse->fact);
}

static bool find_rows(const RkCodePosition *position, RkLapse *lapse) {
  const int count = position->clue_count < MOST_ROWS ? (int)position->clue_count : MOST_ROWS;
  for (int last = 0; last < count; last++) {
    for (int other = 0; other < (lapse->n_rows == 1 ? 1 : last); other++) {
      lapse->rows[0] = other;
      lapse->rows[lapse->n_rows - 1] = last;
      if (is_shown(position, lapse))
        return true;
    }
  }
  return false;
}

/* A fact that takes more than two rows is too hard to check against the board. */
static RkLapse find_ignored_fact(const RkCodePosition *position, RkCode guess, RkCode of_coach) {
  const Ignored ignored = list_ignored(position, guess, of_coach);
  for (int n_rows = 1; n_rows <= 2; n_rows++) {
    for (int i = 0; i < ignored.count; i++) {
      RkLapse lapse = {RK_LAPSE_IGNORES_FACT, ignored.items[i], n_rows};
      if (find_rows(position, &lapse))
        return lapse;
    }
  }
  return (RkLapse){RK_LAPSE_NONE};
}

static RkLapse compare_splits(const RkAdvice *played, const RkAdvice *best) {
  if (played->largest_part > best->largest_part)
    return (RkLapse){RK_LAPSE_LARGE_PART, .own = played->largest_part,
                     .of_coach = best->largest_part};
  if (played->parts < best->parts)
    return (RkLapse){RK_LAPSE_FEW_PARTS, .own = played->parts, .of_coach = best->parts};
  return (RkLapse){RK_LAPSE_NONE};
}

RkLapse rk_find_lapse(const RkCodePosition *position, const RkAdvice *played, const RkAdvice *best,
                      double cost) {
  assert(played->codes > 0 && played->codes == best->codes);
  if (cost > 0 && !played->could_win && played->codes > 1) {
    const RkLapse lapse = find_ignored_fact(position, played->guess, best->guess);
    if (lapse.kind != RK_LAPSE_NONE)
      return lapse;
  }
  if (cost < (position->clue_count == 0 ? RK_SENSIBLE_OPENING_COST : RK_SENSIBLE_COST))
    return (RkLapse){RK_LAPSE_NONE};
  if (played->could_win || !best->could_win)
    return compare_splits(played, best);
  if (rk_code_check(position->rules.size, played->guess, NULL) != RK_CODE_OK)
    return (RkLapse){RK_LAPSE_REPEATS_DIGIT};
  return (RkLapse){RK_LAPSE_BREAKS_CLUE, .n_rows = 1,
                   .rows = {(int)rk_code_first_broken_clue(position, played->guess)}};
}

void rk_critique_store(const RkCritique *critique, RkVerdict *verdict) {
  _Static_assert(sizeof *critique <= RK_FINDINGS_SIZE, "a critique fits in a verdict");
  memcpy(verdict->findings, critique, sizeof *critique);
}

RkCritique rk_critique_of(const RkVerdict *verdict) {
  RkCritique critique;
  memcpy(&critique, verdict->findings, sizeof critique);
  return critique;
}
