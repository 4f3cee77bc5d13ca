#include "model/formats/refusals.h"

const RkReason rk_refused_not_a_record = {N_("This is not a Reckoner game record.")};
const RkReason rk_refused_newer_version = {N_("It was made by a newer version of Reckoner.")};
const RkReason rk_refused_too_large = {N_("A game record can be at most 4 MiB.")};
const RkReason rk_refused_unknown_game = {N_("There is no game of that name.")};
const RkReason rk_refused_unknown_field = {N_("This game has no such field or rule.")};
const RkReason rk_refused_bad_field = {N_("That field cannot have this value.")};
const RkReason rk_refused_repeated_field = {N_("That field was already given.")};
const RkReason rk_refused_no_game = {N_("The record has to name its game first.")};
const RkReason rk_refused_no_seed = {N_("The record has to give its seed before the moves.")};
const RkReason rk_refused_cut_short = {
    N_("The record is cut short: its last line should be “end”.")};
const RkReason rk_refused_past_end = {N_("No move may follow the line “end”.")};
const RkReason rk_refused_second_record = {
    N_("A second, different record begins here. Keep only one.")};
const RkReason rk_refused_game_code_empty = {N_("Type or paste a game code.")};
const RkReason rk_refused_game_code_symbol = {
    N_("A game code has only digits and the letters A to Z, without U.")};
const RkReason rk_refused_game_code_too_long = {N_("That is too long for a game code.")};
const RkReason rk_refused_game_code_mistyped = {
    N_("That code has a mistake in it. Check each character.")};
const RkReason rk_refused_game_code_not_found = {N_("That text has no game code in it.")};
const RkReason rk_refused_game_code_several = {
    N_("That text has more than one game code. Keep only one.")};
const RkReason rk_refused_game_code_of_daily = {
    N_("That is the result of a daily game, which has a date and no code.")};
const RkReason rk_refused_game_code_text_too_long = {
    N_("That text is too long. Paste only the part with the code.")};
