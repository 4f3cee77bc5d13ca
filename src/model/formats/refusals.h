/* The reasons for which a record, a game code or the statistics cannot be read. */
#pragma once

#include "model/refusal.h"

extern const RkReason rk_refused_not_a_record;
extern const RkReason rk_refused_newer_version;
extern const RkReason rk_refused_too_large;
extern const RkReason rk_refused_unknown_game;
extern const RkReason rk_refused_unknown_field;
extern const RkReason rk_refused_bad_field;
extern const RkReason rk_refused_repeated_field;
extern const RkReason rk_refused_no_game;
extern const RkReason rk_refused_no_seed;
extern const RkReason rk_refused_cut_short;
extern const RkReason rk_refused_past_end;
extern const RkReason rk_refused_second_record;
extern const RkReason rk_refused_game_code_empty;
extern const RkReason rk_refused_game_code_symbol;
extern const RkReason rk_refused_game_code_too_long;
extern const RkReason rk_refused_game_code_mistyped;
extern const RkReason rk_refused_game_code_not_found;
extern const RkReason rk_refused_game_code_several;
extern const RkReason rk_refused_game_code_of_daily;
extern const RkReason rk_refused_game_code_text_too_long;
