/* Matches between a stand-in for a player and a season's machines. */
#pragma once

#include "model/rollers/show.h"

/* The share of `n_matches` that the stand-in wins. It answers 85 questions in 100 rightly, in three
 * to eight seconds (twice that for a picture), and plays the dice as the medium computer does.
 * `rules` are as for rk_test_start(). */
double rk_test_play_out_rung(RkMachine machine, const char *rules, int n_matches);
