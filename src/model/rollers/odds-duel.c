#include <math.h>
#include <stdlib.h>

#include "model/alloc.h"
#include "model/rollers/odds.h"
#include "model/rollers/roller.h"

#define MARKER_COUNTS (RK_MAX_MARKERS + RK_BOARD_TILES + 1)

typedef struct {
  bool known;
  RkDuelOdds odds;
} Entry;

typedef struct {
  RkAllClears clears;
  bool insured;
  double skill;
  Entry *boards[MARKER_COUNTS][MARKER_COUNTS]; /* by my markers and theirs; made when reached */
} Solver;

/* The markers of whoever is not rolling, which a roll leaves alone. */
typedef struct {
  Solver *solver;
  int markers;
} Bystander;

static const RkDuelOdds *solve(Solver *solver, RkTiles tiles, int mine, int theirs);

static double after_my_clear(void *data, RkTiles tiles, int markers) {
  const Bystander *they = data;
  return solve(they->solver, tiles, markers, they->markers)->before_toss_up;
}

static double after_their_clear(void *data, RkTiles tiles, int markers) {
  const Bystander *me = data;
  return 1 - solve(me->solver, tiles, me->markers, markers)->before_toss_up;
}

static RkDuelOdds work_out(Solver *solver, RkTiles tiles, int mine, int theirs) {
  Bystander they = {solver, theirs};
  Bystander me = {solver, mine};
  const RkRoller my_roll = {&solver->clears, solver->insured, after_my_clear, &they};
  const RkRoller their_roll = {&solver->clears, solver->insured, after_their_clear, &me};
  const double my_retry = mine > 0 ? solve(solver, tiles, mine - 1, theirs)->if_i_roll : 0;
  const double their_retry =
      theirs > 0 ? 1 - solve(solver, tiles, mine, theirs - 1)->if_they_roll : 0;

  const double roll = rk_roller_chance(&my_roll, tiles, mine, my_retry);
  const double pass = 1 - rk_roller_chance(&their_roll, tiles, theirs, their_retry);
  return (RkDuelOdds){
      .before_toss_up = solver->skill * fmax(roll, pass) + (1 - solver->skill) * fmin(roll, pass),
      .if_i_roll = roll,
      .if_they_roll = pass,
  };
}

static const RkDuelOdds *solve(Solver *solver, RkTiles tiles, int mine, int theirs) {
  Entry **board = &solver->boards[mine][theirs];
  if (*board == NULL)
    *board = rk_alloc(1 << RK_BOARD_TILES, sizeof(Entry));
  Entry *entry = &(*board)[tiles];
  if (!entry->known)
    *entry = (Entry){true, work_out(solver, tiles, mine, theirs)};
  return &entry->odds;
}

static Solver *solver_new(RkDuel duel) {
  Solver *solver = rk_alloc(1, sizeof *solver);
  solver->insured = duel.insured;
  solver->skill = duel.skill;
  rk_all_clears_list(duel.tiles, &solver->clears);
  return solver;
}

static void solver_free(Solver *solver) {
  for (int mine = 0; mine < MARKER_COUNTS; mine++)
    for (int theirs = 0; theirs < MARKER_COUNTS; theirs++)
      free(solver->boards[mine][theirs]);
  free(solver);
}

RkDuelOdds rk_duel_odds(RkDuel duel) {
  Solver *solver = solver_new(duel);
  const RkDuelOdds odds = *solve(solver, duel.tiles, duel.my_markers, duel.their_markers);
  solver_free(solver);
  return odds;
}

void rk_duel_rate_clears(RkDuel duel, const RkClears *clears, double chances[RK_MAX_CLEARS]) {
  Solver *solver = solver_new(duel);
  for (int i = 0; i < clears->count; i++) {
    const RkTiles left = duel.tiles & ~clears->sets[i];
    chances[i] =
        left == 0 ? 1 : solve(solver, left, duel.my_markers, duel.their_markers)->before_toss_up;
  }
  solver_free(solver);
}
