/* High-Low's guesses along the front of the desk. */
#pragma once

#include "draw/balance/stage.h"
#include "model/balance/weighings.h"

typedef struct {
  RkWeighings seen;
  int secret;        /* 0 while it is hidden */
  int cursor;        /* the number that is being picked, or 0 */
  int chosen;        /* in Set Up, the weight that will be hidden; or 0 */
  bool counts_marks; /* from the last guess, the line hops once for each mark of the dial */
  char lesson[160];  /* under the line */
} RkNumberLine;

#define RK_NUMBER_LINE_HEIGHT 68.0 /* of its apron, in pixels at a zoom of 1 */

void rk_compose_number_line(RkCanvas *canvas, const RkStage *stage, const RkNumberLine *line);

double rk_number_line_x(const RkStage *stage, int weight);

/* The groove that the numbers lie along, on the canvas. */
RkRect rk_number_line_track(const RkStage *stage);

/* The part of the apron that a number is picked on: all but the lesson. */
RkRect rk_number_line_target(const RkStage *stage);

/* The nearest weight on the line. */
int rk_number_line_weight(const RkStage *stage, double x);

/* A guess, or the secret, as a numbered disc on the line. */
typedef struct {
  int weight;
  double x;
} RkBadge;

#define RK_MAX_BADGES (RK_MAX_WEIGHINGS + 1)
#define RK_BADGE_SIZE 26.0 /* at a zoom of 1 */

/* The numbers to put on the line, left to right. They move apart, and away from the range that is
 * left, so that it always shows. Those that are pushed off an end are left out. Returns how many.
 */
int rk_number_line_badges(const RkStage *stage, const RkNumberLine *line, RkBadge *badges);
