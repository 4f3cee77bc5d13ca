/* Asserts on refusals, so that a failure shows both reasons in words. */
#pragma once

#include <glib.h>

#include "model/refusal.h"

static inline const char *rk_test_reason(RkRefusal refusal) {
  return refusal != RK_OK ? refusal->text : "accepted";
}

#define rk_assert_refusal(got, expected)                                                           \
  g_assert_cmpstr(rk_test_reason(got), ==, rk_test_reason(expected))
