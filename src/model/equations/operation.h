/* An operation is one thing that a player does to the pans. */
#pragma once

#include "model/equations/system.h"

/* Records store the numbers of both these enums. */
typedef enum {
  RK_OPERATOR_ADD,
  RK_OPERATOR_TAKE,  /* only what is there; a large weight is changed for smaller ones */
  RK_OPERATOR_SPLIT, /* both pans into equal parts, of which one is kept */

  /* A pan holds nothing but boxes. Wherever the other scale has those boxes, they give way to what
   * they are level with. */
  RK_OPERATOR_SWAP,
} RkOperator;

typedef enum {
  RK_ON_LEFT,
  RK_ON_RIGHT,
  RK_ON_BOTH,
} RkOnPans;

typedef struct {
  RkOperator kind;
  int scale;
  RkOnPans pans; /* for a swap, the pan with the boxes */
  RkTerm term;
  int amount; /* below 0 for balloons; for a split, the number of parts */
} RkOperation;

RkOperation rk_operation_split(int scale, int parts);
RkOperation rk_operation_swap(int scale, int side);

/* Changes a term by `change`: by taking pieces if they are there, and else by adding. */
RkOperation rk_operation_change(const RkSystem *system, int scale, RkOnPans pans, RkTerm term,
                                int change);

/* It adds or takes. */
bool rk_operation_moves_pieces(const RkOperation *operation);

bool rk_operation_is_one_sided(const RkOperation *operation);
bool rk_operation_reaches(const RkOperation *operation, int side);

/* The scale whose pans it changes. */
int rk_operation_target(const RkOperation *operation);

/* Whether `next` moves more of the same pieces on both pans, so that the two are one move. */
bool rk_operation_continues(const RkOperation *last, const RkOperation *next);

/* It takes any numbers, and a refusal leaves the system untouched. */
RkRefusal rk_operation_apply(const RkOperation *operation, RkSystem *system);
