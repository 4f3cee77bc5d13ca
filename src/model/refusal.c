#include "model/refusal.h"

/* Marks a text for the translators; the app looks it up. */
#define N_(text) text

static const char *const texts[RK_N_REFUSALS] = {
    [RK_OK] = "",

    /* Any game */
    [RK_REFUSED_GAME_OVER] = N_("The game is over."),
    [RK_REFUSED_NOT_NOW] = N_("That move cannot be made at this point of the game."),
    [RK_REFUSED_UNKNOWN_MOVE] = N_("This game has no such move."),
    [RK_REFUSED_BAD_VALUES] = N_("The numbers do not fit that move."),
    [RK_REFUSED_BAD_RULE] = N_("That rule cannot have this value."),
    [RK_REFUSED_TOO_MANY_MOVES] = N_("A game can hold at most 10,000 moves."),

    /* Files */
    [RK_REFUSED_NOT_A_RECORD] = N_("This is not a Reckoner game record."),
    [RK_REFUSED_NEWER_VERSION] = N_("It was made by a newer version of Reckoner."),
    [RK_REFUSED_TOO_LARGE] = N_("A game record can be at most 4 MiB."),
    [RK_REFUSED_UNKNOWN_GAME] = N_("There is no game of that name."),
    [RK_REFUSED_UNKNOWN_FIELD] = N_("This game has no such field or rule."),
    [RK_REFUSED_BAD_FIELD] = N_("That field cannot have this value."),
    [RK_REFUSED_REPEATED_FIELD] = N_("That field was already given."),
    [RK_REFUSED_NO_GAME] = N_("The record has to name its game first."),
    [RK_REFUSED_NO_SEED] = N_("The record has to give its seed before the moves."),
    [RK_REFUSED_CUT_SHORT] = N_("The record is cut short: its last line should be “end”."),
    [RK_REFUSED_PAST_END] = N_("Nothing may follow the line “end”."),

    /* Game codes */

    /* Dice and tiles */

    /* Typed numbers */

    /* Balance */

    /* Mastermind */
    [RK_REFUSED_TOO_FEW_DIGITS] =
        N_("Without repeats, a code needs at least as many digits as places."),
    [RK_REFUSED_CODE_LENGTH] = N_("A code needs one digit for each place."),
    [RK_REFUSED_DIGIT_TOO_HIGH] = N_("That digit is not in this game."),
    [RK_REFUSED_REPEATED_DIGIT] = N_("A digit may be used only once in this game."),
    [RK_REFUSED_CODE_TRIED] = N_("That code has been tried already."),
    [RK_REFUSED_ROW_FULL] = N_("The row is full. Submit it, or choose a peg to change."),
    [RK_REFUSED_IMPOSSIBLE_SCORE] = N_("No guess can get that score."),
    [RK_REFUSED_NO_SUCH_ROW] = N_("There is no guess with that number."),
};

const char *rk_refusal_text(RkRefusal refusal) {
  return texts[refusal];
}
