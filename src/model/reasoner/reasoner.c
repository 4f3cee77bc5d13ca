#include "model/reasoner/reasoner.h"

#include <assert.h>
#include <stdlib.h>

#include "model/alloc.h"
#include "model/mastermind/clues.h"
#include "model/reasoner/suppose.h"

typedef struct {
  RkGivens givens;
  RkKnown known;
  RkClaims certain; /* true of every code that fits */
  RkProof proof;
} Reasoner;

/* What the codes that fit have in common. */
typedef struct {
  bool any_fits;
  RkCells in_some[RK_N_GRIDS];
  RkCells in_all[RK_N_GRIDS];
  RkTally *groups; /* proposed ones; the cells of one that some code breaks are emptied */
  int n_groups;
} Census;

static bool take_census(RkCode code, void *data) {
  Census *census = data;
  RkCells cells[RK_N_GRIDS];
  for (RkGrid grid = 0; grid < RK_N_GRIDS; grid++) {
    cells[grid] = rk_cells_of_code(code, grid);
    census->in_some[grid] |= cells[grid];
    census->in_all[grid] = cells[grid] & (census->any_fits ? census->in_all[grid] : cells[grid]);
  }
  for (int i = 0; i < census->n_groups; i++) {
    RkTally *group = &census->groups[i];
    if (rk_cells_count(group->cells & cells[RK_COPIES]) != group->count)
      group->cells = 0;
  }
  census->any_fits = true;
  return true;
}

static RkClaims find_certain(RkCodeSize size, const Census *census) {
  RkClaims certain = {0};
  for (RkGrid grid = 0; grid < RK_N_GRIDS; grid++) {
    certain.yes[grid] = census->in_all[grid];
    certain.no[grid] = rk_cells_possible(size, grid) & ~census->in_some[grid];
  }
  return certain;
}

static RkTally as_group(RkFact fact) {
  RkTally group = {0, fact.number};
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS && fact.kind == RK_FACT_EXACTLY; digit++)
    if (rk_digits_have(fact.digits, digit))
      group.cells |= rk_cells_in_line(digit, 1);
  return group;
}

static void believe(Reasoner *reasoner, const RkFact *facts, const RkTally *groups, int n_facts) {
  const RkCodeRules rules = reasoner->givens.position.rules;
  RkKnown *known = &reasoner->known;
  for (int i = 0; i < n_facts; i++)
    rk_claims_add(&known->claims, rules,
                  rk_claims_within(rk_claims_of_fact(facts[i]), reasoner->certain));
  for (int i = 0; i < n_facts; i++) {
    /* Seen as they were written, so that a group still says what its last open digit is. */
    RkKnown unsettled = *known;
    unsettled.claims.yes[RK_COPIES] = 0;
    unsettled.claims.no[RK_COPIES] &= ~RK_FIRST_CELLS;
    if (rk_tally_left(groups[i], &known->claims, RK_COPIES).cells != 0 &&
        rk_known_wants_group(&unsettled, rules.size, groups[i]))
      known->groups[known->n_groups++] = groups[i];
  }
}

/* False if no code fits. */
static bool begin(Reasoner *reasoner, const RkCodePosition *position, const RkFact *facts,
                  int n_facts) {
  Census census = {.groups = rk_alloc((size_t)n_facts, sizeof(RkTally)), .n_groups = n_facts};
  for (int i = 0; i < n_facts; i++)
    census.groups[i] = as_group(facts[i]);
  rk_clues_visit(position, RK_NO_CLUE, take_census, &census);
  *reasoner = (Reasoner){rk_givens_make(position, RK_IDEA_SUPPOSE),
                         {rk_claims_blank(position->rules)},
                         find_certain(position->rules.size, &census)};
  if (census.any_fits)
    believe(reasoner, facts, census.groups, n_facts);
  free(census.groups);
  return census.any_fits;
}

static RkProof finish(Reasoner *reasoner) {
  rk_givens_clear(&reasoner->givens);
  return reasoner->proof;
}

/* The last resort states one kind of fact, the most useful that there is. */
static void list_codes(Reasoner *reasoner, RkClaims wanted) {
  RkLink link = {{RK_IDEA_LIST_CODES}, .before = reasoner->known.claims};
  RkClaims *gain = &link.upshot.gain;
  if (wanted.yes[RK_PLACES] != 0)
    gain->yes[RK_PLACES] = wanted.yes[RK_PLACES] & -wanted.yes[RK_PLACES];
  else
    *gain = rk_claims_take_one(&wanted);
  rk_proof_add(&reasoner->proof, &link, 1);
  rk_claims_add(&reasoner->known.claims, reasoner->givens.position.rules, *gain);
}

/* Adds the easiest step. Suppositions are made only while one of `goals` is not known. */
static bool take_step(Reasoner *reasoner, RkClaims goals) {
  const RkGivens *givens = &reasoner->givens;
  RkKnown *known = &reasoner->known;
  const RkClaims wanted = rk_claims_without(reasoner->certain, known->claims);
  if (rk_proof_try_easiest(&reasoner->proof, givens, known, 0))
    return true;
  goals = rk_claims_within(goals, wanted);
  if (rk_claims_are_empty(goals))
    return false;
  if (!rk_suppose_best(&reasoner->proof, givens, known, wanted, 1) &&
      !rk_suppose_best(&reasoner->proof, givens, known, goals, 2))
    list_codes(reasoner, goals);
  return true;
}

/* Adds a step of note, after those that it needs. */
static bool take_notable_step(Reasoner *reasoner) {
  RkProof *proof = &reasoner->proof;
  const RkKnown start = reasoner->known;
  const int first = proof->count;
  RkClaims goals = reasoner->certain;
  goals.no[RK_COPIES] &= RK_FIRST_CELLS;
  while (take_step(reasoner, goals)) {
    assert(proof->links != NULL);
    const RkUpshot upshot = proof->links[proof->count - 1].upshot;
    /* "No second 5" is of note too if the first has its place, and so 5 leaves the others. */
    if (!rk_upshot_is_notable(upshot) &&
        reasoner->known.claims.no[RK_PLACES] == start.claims.no[RK_PLACES])
      continue;
    reasoner->known = rk_proof_trim(proof, first, &reasoner->givens, &start, upshot);
    return true;
  }
  proof->count = first;
  reasoner->known = start;
  return false;
}

static bool knows_the_code(const Reasoner *reasoner) {
  return rk_cells_count(reasoner->known.claims.yes[RK_PLACES]) ==
         reasoner->givens.position.rules.size.length;
}

RkProof rk_reason_next(const RkCodePosition *position, const RkFact *facts, int n_facts) {
  Reasoner reasoner;
  if (begin(&reasoner, position, facts, n_facts) && !knows_the_code(&reasoner) &&
      take_notable_step(&reasoner))
    reasoner.proof.count = rk_proof_step_end(&reasoner.proof, 0);
  return finish(&reasoner);
}

static RkProof reason_through(const RkCodePosition *position, bool only_to_the_code) {
  Reasoner reasoner;
  if (!begin(&reasoner, position, NULL, 0))
    return finish(&reasoner);
  const RkKnown start = reasoner.known;
  const RkUpshot code = {.gain.yes[RK_PLACES] = reasoner.certain.yes[RK_PLACES]};
  while (take_notable_step(&reasoner))
    continue;
  while (take_step(&reasoner, reasoner.certain))
    continue;
  if (only_to_the_code && rk_claims_count(code.gain) == position->rules.size.length)
    rk_proof_trim(&reasoner.proof, 0, &reasoner.givens, &start, code);
  return finish(&reasoner);
}

RkProof rk_reason_all(const RkCodePosition *position) {
  return reason_through(position, false);
}

RkProof rk_reason_solution(const RkCodePosition *position) {
  return reason_through(position, true);
}

bool rk_reason_finds(const RkCodePosition *position, RkCode secret, RkIdea hardest) {
  assert(rk_code_fits(position, secret));
  Census census = {0};
  take_census(secret, &census);
  const RkClaims truth = find_certain(position->rules.size, &census);
  RkGivens givens = rk_givens_make(position, hardest);
  RkKnown known = {rk_claims_blank(position->rules)};
  while (known.claims.yes[RK_PLACES] != truth.yes[RK_PLACES] &&
         rk_proof_try_easiest(NULL, &givens, &known, 0))
    continue;
  const bool is_found =
      known.claims.yes[RK_PLACES] == truth.yes[RK_PLACES] ||
      (hardest >= RK_IDEA_SUPPOSE &&
       rk_suppose_one_is_enough(&givens, &known, rk_claims_without(truth, known.claims)));
  rk_givens_clear(&givens);
  return is_found;
}

RkReasonLevel rk_step_level(const RkProof *proof, int first) {
  const int end = rk_proof_step_end(proof, first);
  for (int i = first; i < end; i++)
    if (proof->links[i].depth > 1)
      return RK_REASON_CASES;
  return rk_idea_level(proof->links[first].inference.idea);
}

void rk_step_find_rows(const RkProof *proof, int first, const RkCodePosition *position,
                       bool *rows) {
  const int end = rk_proof_step_end(proof, first);
  for (size_t row = 0; row < position->clue_count; row++)
    rows[row] = proof->links[first].inference.idea == RK_IDEA_LIST_CODES;
  for (const RkLink *link = &proof->links[first]; link < &proof->links[end]; link++)
    for (int i = 0; i < link->inference.n_rows; i++)
      rows[link->inference.rows[i]] = true;
}

int rk_link_facts(const RkLink *link, RkFact facts[RK_MAX_LINK_FACTS]) {
  const RkTally group = link->upshot.group;
  if (group.cells == 0)
    return rk_claims_to_facts(link->upshot.gain, facts, RK_MAX_LINK_FACTS);
  facts[0] = (RkFact){RK_FACT_EXACTLY, rk_cells_digits(group.cells), group.count};
  return 1;
}
