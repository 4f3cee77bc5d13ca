/* A move: a verb of some game, and the numbers that go with it. */
#pragma once

#include "model/refusal.h"
#include "model/text.h"

#define RK_MAX_MOVE_VALUES 20

typedef struct {
  int verb; /* the game's own enum, which indexes its table of RkVerb */
  int n_values;
  int64_t values[RK_MAX_MOVE_VALUES];
} RkMove;

typedef enum {
  RK_SYNTAX_NUMBERS,  /* score 3 1 2 */
  RK_SYNTAX_TILES,    /* clear 1+2+5 */
  RK_SYNTAX_DIGITS,   /* guess 0123, a value for each digit */
  RK_SYNTAX_DECIMALS, /* set 1.5 2 100, each an RkDecimal */
} RkSyntax;

typedef enum {
  RK_ROLE_PLAY,
  RK_ROLE_NOTE,   /* a player's note to themselves, which has no bearing on the game */
  RK_ROLE_SET_UP, /* states one part of a position whole, in place of what that verb last stated */
} RkRole;

/* Game codes store a verb by its place in the game's table, so only ever append one. */
typedef struct {
  const char *name;
  RkSyntax syntax;
  int min_values;
  int max_values;
  bool reveals; /* it shows something hidden, so to undo it is to be assisted */
  RkRole role;
  bool is_secret; /* its numbers are hidden from a player, so records and codes seal them */
} RkVerb;

/* Checks all that `verbs` says of a move. Whole numbers fit an int, and digits are 0 to 9. */
RkRefusal rk_move_check(const RkMove *move, const RkVerb *verbs, int n_verbs);

RkRefusal rk_move_read(RkSpan line, const RkVerb *verbs, int n_verbs, RkMove *move);
void rk_move_write(const RkMove *move, const RkVerb *verbs, RkText *text);
bool rk_move_equal(const RkMove *a, const RkMove *b);
