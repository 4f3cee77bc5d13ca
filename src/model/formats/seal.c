#include "model/formats/seal.h"

#include <string.h>

enum {
  SEAL_STREAM = 0x7365616c,
  N_LETTERS = 26,
};

/* What can follow a verb, and then as many marks that no move has as make up the alphabet. */
static const char characters[N_LETTERS + 1] = "0123456789 +-.????????????";

RkRng rk_seal_key(uint64_t seed) {
  return rk_rng_for(seed, SEAL_STREAM, 0);
}

void rk_seal_line(RkSpan line, uint64_t seed, RkText *sealed) {
  RkRng key = rk_seal_key(seed);
  rk_text_add_span(sealed, rk_span_cut(&line, " "));
  rk_text_add(sealed, (char[]){' ', RK_SEAL_MARK, '\0'});
  for (size_t i = 0; i < line.length; i++) {
    const size_t index = strcspn(characters, (char[]){line.chars[i], '\0'});
    rk_text_add_char(sealed, (char)('a' + (index + rk_rng_below(&key, N_LETTERS)) % N_LETTERS));
  }
}

void rk_unseal_line(RkSpan line, uint64_t seed, RkText *plain) {
  RkRng key = rk_seal_key(seed);
  rk_text_add_span(plain, rk_span_cut(&line, (char[]){RK_SEAL_MARK, '\0'}));
  for (size_t i = 0; i < line.length; i++) {
    const unsigned letter = (unsigned)(line.chars[i] | ' ') - 'a';
    const unsigned index = (letter + N_LETTERS - rk_rng_below(&key, N_LETTERS)) % N_LETTERS;
    rk_text_add_char(plain, characters[letter < N_LETTERS ? index : N_LETTERS - 1]);
  }
}
