/* The words over a column of numbers, or at the start of a row. */
#pragma once

#include "model/text.h"

/* Takes the heading off the start of `text`. It is empty if there is none, or no number under it.
 */
RkSpan rk_heading_take(RkSpan *text);
