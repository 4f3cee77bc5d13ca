/* What High-Low says. No text gives the angle, which would give the secret away. Each `char *` is
 * newly allocated. */
#pragma once

#include "app/common/widgets/panel.h"
#include "draw/balance/high-low-scene.h"
#include "model/balance/high-low-coach.h"

/* The game at rest, with its texts. */
RkHighLowScene rk_high_low_captioned_scene(const RkHighLow *game);

/* The same while `guess` is being weighed, with nothing of its result. */
RkHighLowScene rk_high_low_pending_scene(const RkHighLow *before, int guess);

/* What the board teaches under its number line. */
char *rk_high_low_lesson(const RkWeighings *seen);

char *rk_high_low_status(const RkHighLow *game);

/* The heavy side and, unless it is covered, the nearest mark, for a player who cannot see the dial.
 */
char *rk_high_low_reading(const RkWeighings *seen);

/* The name of the number line. `marker` is 0 while there is none. */
char *rk_high_low_line(const RkWeighings *seen, int marker);

/* Each guess so far with its verdict: "80: too heavy. 25: too light." */
char *rk_high_low_guesses(const RkWeighings *seen);

/* The names of the pans. `shown` is 0 while the weight is covered. */
char *rk_high_low_left_pan(const RkWeighings *seen);
char *rk_high_low_right_pan(int shown);

char *rk_high_low_hint(const RkWeighings *seen, const RkHighLowAdvice *advice);

/* For the review: what a guess that follows `seen` goes by. */
char *rk_high_low_explain(const RkWeighings *seen, int guess);

/* The token that the panel reports for the best guess's row is that guess. */
void rk_high_low_fill_coach(RkPanel *panel, const RkWeighings *seen);
