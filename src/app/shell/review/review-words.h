/* A review put into words and cards. */
#pragma once

#include "app/common/play/mode.h"
#include "app/common/widgets/panel.h"
#include "model/history/review.h"

/* For the status line: the coming move and how good it was. `n_moves` is the length of the whole
 * game, and `step` may be NULL. */
char *rk_review_narrate(const RkMode *mode, const RkRecord *position, int n_moves,
                        const RkStep *step);

/* One sentence on the whole game, or on as much of it as has been judged. */
char *rk_review_sum_up(const RkRecord *game, const RkReview *review, gboolean is_done);

/* A move from `position`, such as "Clear 3 + 5". */
char *rk_review_name_move(const RkMode *mode, const RkRecord *position, const RkMove *move);

void rk_review_add_step_heading(RkPanel *panel, const RkMode *mode, const RkRecord *position,
                                const RkStep *step, gboolean is_key);

/* Why the move was good or poor, in the game's own words and figure. */
void rk_review_add_reason(RkPanel *panel, const RkMode *mode, const RkRecord *position,
                          const RkStep *step);

/* The move beside the best one, with what it cost and how the luck fell. */
void rk_review_add_step(RkPanel *panel, const RkMode *mode, const RkRecord *position,
                        const RkStep *step);

/* Each player's accuracy, skill and luck, and then every decision, as a row whose token is its
 * move's index + 1. */
void rk_review_add_summary(RkPanel *panel, const RkMode *mode, const RkRecord *game,
                           const RkReview *review);
