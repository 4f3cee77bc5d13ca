/* Words for the figures that coaches and reviews measure a position by. */
#pragma once

#include "model/verdict.h"

const char *rk_measure_title(RkMeasure measure);
char *rk_measure_format(RkMeasure measure, double value);

/* Such as "Expected score: 8.12", for a `figure` that is already formatted. */
char *rk_measure_state(RkMeasure measure, const char *figure);
