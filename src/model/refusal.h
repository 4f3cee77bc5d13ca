/* Every reason for which the model turns down a move, a value or a file. The numbers are never
 * stored, so new reasons may go anywhere. */
#pragma once

typedef enum {
  RK_OK,

  /* Any game */
  RK_REFUSED_GAME_OVER,
  RK_REFUSED_NOT_NOW,
  RK_REFUSED_UNKNOWN_MOVE,
  RK_REFUSED_BAD_VALUES,
  RK_REFUSED_BAD_RULE,
  RK_REFUSED_TOO_MANY_MOVES,

  /* Files */
  RK_REFUSED_NOT_A_RECORD,
  RK_REFUSED_NEWER_VERSION,
  RK_REFUSED_TOO_LARGE,
  RK_REFUSED_UNKNOWN_GAME,
  RK_REFUSED_UNKNOWN_FIELD,
  RK_REFUSED_BAD_FIELD,
  RK_REFUSED_REPEATED_FIELD,
  RK_REFUSED_NO_GAME,
  RK_REFUSED_NO_SEED,
  RK_REFUSED_CUT_SHORT,
  RK_REFUSED_PAST_END,

  /* Game codes */

  /* Dice and tiles */

  /* Typed numbers */

  /* Balance */

  /* Mastermind */
  RK_REFUSED_TOO_FEW_DIGITS,
  RK_REFUSED_CODE_LENGTH,
  RK_REFUSED_DIGIT_TOO_HIGH,
  RK_REFUSED_REPEATED_DIGIT,
  RK_REFUSED_CODE_TRIED,
  RK_REFUSED_ROW_FULL,
  RK_REFUSED_IMPOSSIBLE_SCORE,
  RK_REFUSED_NO_SUCH_ROW,

  RK_N_REFUSALS,
} RkRefusal;

/* A whole English sentence, which is also the key to its translation. */
const char *rk_refusal_text(RkRefusal refusal);
