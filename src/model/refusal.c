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
    [RK_REFUSED_PAST_END] = N_("No move may follow the line “end”."),
    [RK_REFUSED_SECOND_RECORD] = N_("A second, different record begins here. Keep only one."),

    /* Game codes */
    [RK_REFUSED_CODE_EMPTY] = N_("Type or paste a game code."),
    [RK_REFUSED_CODE_SYMBOL] = N_("A game code has only digits and the letters A to Z, without U."),
    [RK_REFUSED_CODE_TOO_LONG] = N_("That is too long for a game code."),
    [RK_REFUSED_CODE_MISTYPED] = N_("That code has a mistake in it. Check each character."),
    [RK_REFUSED_CODE_NOT_FOUND] = N_("That text has no game code in it."),
    [RK_REFUSED_CODE_SEVERAL] = N_("That text has more than one game code. Keep only one."),
    [RK_REFUSED_CODE_OF_DAILY] =
        N_("That is the result of a daily game, which has a date and no code."),
    [RK_REFUSED_CODE_TEXT_TOO_LONG] =
        N_("That text is too long. Paste only the part with the code."),

    /* Dice and tiles */
    [RK_REFUSED_ROLL_FIRST] = N_("Roll the dice before you choose tiles."),
    [RK_REFUSED_CLEAR_FIRST] = N_("First clear tiles that add up to the roll."),
    [RK_REFUSED_TILE_NOT_STANDING] = N_("That tile is not standing."),
    [RK_REFUSED_WRONG_TOTAL] = N_("Those tiles do not add up to the roll."),
    [RK_REFUSED_ONE_DIE] = N_("The rules do not allow one die with these tiles."),
    [RK_REFUSED_TOSS_UP_FIRST] = N_("A toss-up has to decide who has control first."),
    [RK_REFUSED_NOT_YOUR_QUESTION] = N_("This question is for the other contestant."),
    [RK_REFUSED_NO_PASS] = N_("You can pass only right after a toss-up. Roll the dice."),

    /* Typed numbers */
    [RK_REFUSED_NO_NUMBER] = N_("A number is needed."),
    [RK_REFUSED_NOT_A_NUMBER] = N_("That is not a number."),
    [RK_REFUSED_NOT_WHOLE] = N_("That is not a whole number."),
    [RK_REFUSED_NUMBER_TOO_LARGE] = N_("A number can have at most 11 digits before its decimals."),
    [RK_REFUSED_TOO_MANY_PLACES] = N_("A number can have at most 6 decimals."),
    [RK_REFUSED_TOO_MANY_NUMBERS] = N_("There can be at most 20 numbers."),
    [RK_REFUSED_TEXT_TOO_LONG] = N_("That text is too long for a list of at most 20 numbers."),
    [RK_REFUSED_UNCLEAR_COMMA] =
        N_("One number or two? Put a space after the comma for two, or use a point for decimals."),
    [RK_REFUSED_UNCLEAR_MARK] =
        N_("Thousands or decimals? Leave out the mark for thousands, or add a 0 for decimals."),
    [RK_REFUSED_UNCLEAR_SPACE] =
        N_("One number or two? Leave out the space for one, or use a semicolon for two."),

    /* Balance */
    [RK_REFUSED_NEGATIVE_WEIGHT] = N_("A weight has to be 0 or more."),
    [RK_REFUSED_NO_ARM] = N_("The arm has to be longer than 0."),
    [RK_REFUSED_WEIGHT_OUT_OF_RANGE] = N_("The hidden weight is from 10 to 99."),
    [RK_REFUSED_WEIGHT_TRIED] = N_("You have already tried that weight."),

    /* Mastermind */
    [RK_REFUSED_TOO_FEW_DIGITS] =
        N_("Without repeats, a code needs at least as many digits as places."),
    [RK_REFUSED_CODE_LENGTH] = N_("A code needs one digit for each place."),
    [RK_REFUSED_DIGIT_TOO_HIGH] = N_("That digit is not in this game."),
    [RK_REFUSED_REPEATED_DIGIT] = N_("A digit may be used only once in this game."),
    [RK_REFUSED_CODE_TRIED] = N_("That code has been tried already."),
    [RK_REFUSED_ROW_FULL] = N_("The row is full. Submit it, or choose a peg to change."),
    [RK_REFUSED_IMPOSSIBLE_SCORE] = N_("No guess can get that score."),
    [RK_REFUSED_NOT_A_SCORE] =
        N_("That is not a score. For a bull and two hits, write 12, 1 2 or 1A2B."),
    [RK_REFUSED_UNCLEAR_SCORE] = N_("That score has two meanings."),
    [RK_REFUSED_NO_SUCH_ROW] = N_("There is no guess with that number."),
};

const char *rk_refusal_text(RkRefusal refusal) {
  return texts[refusal];
}
