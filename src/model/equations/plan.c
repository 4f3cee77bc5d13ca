/* A breadth-first search. It tries the amounts that achieve something: those that clear a term off
 * a pan, or that complete the boxes for a swap. Among equally short ways it finds the one that
 * textbooks teach, with boxes before weights and the split last. */
#include "model/equations/plan.h"

#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"
#include "model/equations/refusals.h"

#define MOST_NODES 20000
#define N_SLOTS 65536
#define MOST_CHOICES 32

typedef struct {
  int count;
  RkOperation items[MOST_CHOICES];
} Choices;

static void offer(Choices *choices, RkOperation operation) {
  choices->items[choices->count++] = operation;
}

static void offer_change(Choices *choices, const RkSystem *system, int scale, RkTerm term,
                         int change) {
  if (change != 0)
    offer(choices, rk_operation_change(system, scale, RK_ON_BOTH, term, change));
}

static void offer_clearing(Choices *choices, const RkSystem *system, int scale) {
  const RkExpression *sides = system->equations[scale].sides;
  for (RkTerm term = 0; term < RK_N_UNKNOWNS; term++) {
    const int fewer = sides[0].terms[term] > sides[1].terms[term];
    offer_change(choices, system, scale, term, -sides[fewer].terms[term]);
  }
  for (int side = 0; side < 2; side++)
    if (rk_expression_boxes(&sides[side]) > 0)
      offer_change(choices, system, scale, RK_TERM_UNITS, -sides[side].terms[RK_TERM_UNITS]);
}

static void offer_completing(Choices *choices, const RkSystem *system, int scale,
                             const RkExpression *boxes) {
  for (int side = 0; side < 2; side++) {
    for (RkTerm term = 0; term < RK_N_UNKNOWNS; term++) {
      const int lack = boxes->terms[term] - system->equations[scale].sides[side].terms[term];
      offer_change(choices, system, scale, term, lack > 0 ? lack : 0);
    }
  }
}

static void list_choices(const RkSystem *system, Choices *choices) {
  choices->count = 0;
  for (int scale = 0; scale < system->count; scale++)
    offer_clearing(choices, system, scale);
  for (int scale = 0; scale < system->count; scale++)
    offer(choices, rk_operation_split(scale, rk_equation_most_parts(&system->equations[scale])));
  for (int i = 0; i < 4 && system->count > 1; i++) {
    const RkExpression *pan = &system->equations[i / 2].sides[i % 2];
    if (rk_expression_is_only_boxes(pan)) {
      offer(choices, rk_operation_swap(i / 2, i % 2));
      offer_completing(choices, system, 1 - i / 2, pan);
    }
  }
}

typedef struct {
  RkSystem system;
  RkOperation step; /* that led here */
  int parent;
  int n_steps;
} Node;

typedef struct {
  Node *nodes; /* in the order found, which is also the queue */
  int count;
  uint16_t *slots; /* a hash table of places in `nodes`, counted from 1 */
} Search;

static uint16_t *find_slot(const Search *search, const RkSystem *system) {
  uint32_t hash = 0;
  for (int i = 0; i < 2 * system->count; i++)
    for (RkTerm term = 0; term < RK_N_TERMS; term++)
      hash = (hash + (uint32_t)system->equations[i / 2].sides[i % 2].terms[term]) * 0x9e3779b1U;
  uint32_t at = hash >> 16;
  while (search->slots[at] != 0 &&
         memcmp(&search->nodes[search->slots[at] - 1].system, system, sizeof *system) != 0)
    at = (at + 1) % N_SLOTS;
  return &search->slots[at];
}

/* True if the node is new, and solved. */
static bool visit(Search *search, const Node *node) {
  uint16_t *slot = find_slot(search, &node->system);
  if (*slot != 0 || search->count == MOST_NODES)
    return false;
  search->nodes[search->count++] = *node;
  *slot = (uint16_t)search->count;
  return rk_system_has_lone_boxes(&node->system);
}

/* Tries each choice, or if `last` is given only those that continue it. True once one solves. */
static bool expand(Search *search, int parent, const RkOperation *last) {
  const Node *from = &search->nodes[parent];
  Choices choices;
  list_choices(&from->system, &choices);
  for (int i = 0; i < choices.count && from->n_steps < RK_MOST_PLAN_STEPS; i++) {
    Node node = {from->system, choices.items[i], parent, from->n_steps + 1};
    if ((last == NULL || rk_operation_continues(last, &node.step)) &&
        rk_operation_apply(&node.step, &node.system) == RK_OK && visit(search, &node))
      return true;
  }
  return false;
}

static void trace_back(const Search *search, const RkOperation *last, RkSolvingPlan *plan) {
  const Node *node = &search->nodes[search->count - 1];
  *plan = (RkSolvingPlan){node->n_steps, node->n_steps};
  for (; node->n_steps > 0; node = &search->nodes[node->parent])
    plan->steps[node->n_steps - 1] = node->step;
  plan->moves -= last != NULL && plan->n_steps > 0 && rk_operation_continues(last, &plan->steps[0]);
}

bool rk_system_plan(const RkSystem *system, const RkOperation *last, RkSolvingPlan *plan) {
  Search search = {rk_resize(NULL, MOST_NODES, sizeof(Node)), 0,
                   rk_alloc(N_SLOTS, sizeof(uint16_t))};
  /* What continues the last move is free, so it joins the queue beside the start. */
  bool found = visit(&search, &(Node){*system}) || (last != NULL && expand(&search, 0, last));
  for (int next = 0; !found && next < search.count && search.count < MOST_NODES; next++)
    found = expand(&search, next, NULL);
  if (found)
    trace_back(&search, last, plan);
  free(search.nodes);
  free(search.slots);
  return found;
}

RkRefusal rk_system_check(const RkSystem *system, RkSolution *solution, RkSolvingPlan *plan) {
  RkRefusal refusal = rk_system_solve(system, solution);
  if (refusal == RK_OK)
    refusal = rk_system_check_fit(system);
  if (refusal == RK_OK && !rk_system_plan(system, NULL, plan))
    return &rk_refused_no_room_to_solve;
  return refusal;
}
