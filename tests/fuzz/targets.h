/* One check for each parser: whatever the bytes, it does not crash, and what it accepts it can
 * write and read back the same. libFuzzer drives them, and a test replays their corpus. */
#pragma once

#include <stddef.h>

typedef struct {
  const char *name; /* also its folder in the corpus */
  void (*check)(const char *bytes, size_t length);
} RkFuzzTarget;

/* Ends on a zeroed entry. */
extern const RkFuzzTarget rk_fuzz_targets[];
