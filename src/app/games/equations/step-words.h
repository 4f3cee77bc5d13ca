/* The steps of Equations in words, with no widget. Each result is translated, and newly
 * allocated unless it is const. */
#pragma once

#include <glib.h>

#include "model/equations/equations.h"

/* "2x + 3" and "2x + 3 = 11", fit to stand in a sentence of any direction. The sign is the true
 * one.
 */
char *rk_expression_text(const RkExpression *expression);
char *rk_amount_text(RkTerm term, int amount);
char *rk_equation_text(const RkEquations *game, int scale);

/* "Take 3 from both pans", for an operation on `system`. */
char *rk_operation_words(const RkSystem *system, const RkOperation *operation);

/* Why a step of the coach's plan is allowed, and what it is for. */
const char *rk_operation_reason(const RkOperation *operation);

/* Says which of two scales `text` is about. */
char *rk_on_scale(const RkSystem *system, int scale, const char *text);
