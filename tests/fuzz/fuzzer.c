/* libFuzzer's way in. $RK_FUZZ_TARGET names the parser. */
#include <glib.h>
#include <stdint.h>

#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  for (const RkFuzzTarget *target = rk_fuzz_targets; target->name != NULL; target++) {
    if (g_strcmp0(target->name, g_getenv("RK_FUZZ_TARGET")) == 0) {
      target->check((const char *)bytes, length);
      return 0;
    }
  }
  g_error("RK_FUZZ_TARGET names no parser");
}
