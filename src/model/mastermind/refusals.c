#include "model/mastermind/refusals.h"

const RkReason rk_refused_too_few_digits = {
    N_("Without repeats, a code needs at least as many digits as places.")};
const RkReason rk_refused_code_length = {N_("A code needs one digit for each place.")};
const RkReason rk_refused_digit_too_high = {N_("That digit is not in this game.")};
const RkReason rk_refused_repeated_digit = {N_("A digit may be used only once in this game.")};
const RkReason rk_refused_code_tried = {N_("That code has been tried already.")};
const RkReason rk_refused_row_full = {N_("The row is full. Submit it, or choose a peg to change.")};
const RkReason rk_refused_impossible_score = {N_("No guess can get that score.")};
const RkReason rk_refused_not_a_score = {
    N_("That is not a score. For a bull and two hits, write 12, 1 2 or 1A2B.")};
const RkReason rk_refused_unclear_score = {N_("That score has two meanings.")};
const RkReason rk_refused_no_such_row = {N_("There is no guess with that number.")};
const RkReason rk_refused_unfinished_secret = {N_("The secret needs a digit in each place.")};
const RkReason rk_refused_rows_need_secret = {N_("The board needs a secret to score the rows.")};
const RkReason rk_refused_row_is_secret = {
    N_("A row is the secret, so the game would already be over.")};
const RkReason rk_refused_no_guess_left = {
    N_("These rows use up every guess, so the game would already be over.")};
const RkReason rk_refused_no_code_fits = {N_("No code fits all these scores.")};
