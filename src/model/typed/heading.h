/* The words over a column of numbers, or at the start of a row. */
#pragma once

#include "model/text.h"

/* Removes the heading from the start of `text`, and returns it. That is empty if there is none, or
 * if no number follows it. `text` is at most RK_MAX_TYPED_BYTES long. */
RkSpan rk_heading_take(RkSpan *text);
