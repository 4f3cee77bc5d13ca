#include "model/solver/canola.h"

#include "model/alloc.h"

#include <assert.h>
#include <stdlib.h>

static unsigned digits_in(RkCode code) {
  unsigned digits = 0;
  for (int place = 0; place < code.length; place++)
    digits |= 1U << code.digits[place];
  return digits;
}

/* The lowest untried digits, made up to a whole guess with the lowest tried ones. */
static RkCode probe(RkCodeSize size, unsigned tried) {
  RkCode guess = {0};
  for (unsigned was_tried = 0; guess.length < size.length; was_tried ^= 1U)
    for (int digit = 0; digit < size.symbols && guess.length < size.length; digit++)
      if ((tried >> digit & 1U) == was_tried)
        guess.digits[guess.length++] = (uint8_t)digit;
  return guess;
}

/* The number of the code that has the same digits in ascending order. */
static uint32_t family_of(RkCodeSize size, RkCode code) {
  for (int place = 1; place < code.length; place++) {
    uint8_t digit = code.digits[place];
    int at = place;
    for (; at > 0 && code.digits[at - 1] > digit; at--)
      code.digits[at] = code.digits[at - 1];
    code.digits[at] = digit;
  }
  return rk_code_index(size, code);
}

/* The lowest secret among those whose digits have the most orderings left. Its score either rules
 * those digits out or leaves no others, so the strategy stays with them by itself. */
static RkCode likeliest_ordering(RkCodeSize size, RkSecrets secrets) {
  if (secrets.count == 2)
    return secrets.codes[0];
  uint16_t *orderings = rk_alloc(rk_code_count(size), sizeof *orderings);
  for (uint32_t i = 0; i < secrets.count; i++)
    orderings[family_of(size, secrets.codes[i])]++;
  RkCode best = secrets.codes[0];
  for (uint32_t i = 1; i < secrets.count; i++)
    if (orderings[family_of(size, secrets.codes[i])] > orderings[family_of(size, best)])
      best = secrets.codes[i];
  free(orderings);
  return best;
}

/* Steps 1 to 3 come to one rule: try new digits while the secret may hold any. */
RkCode rk_canola_guess(const RkCodePosition *position, RkSecrets secrets) {
  assert(secrets.count > 0);
  if (secrets.count == 1)
    return secrets.codes[0];
  unsigned tried = 0;
  for (size_t i = 0; i < position->clue_count; i++)
    tried |= digits_in(position->clues[i].guess);
  for (uint32_t i = 0; i < secrets.count; i++)
    if (digits_in(secrets.codes[i]) & ~tried)
      return probe(position->rules.size, tried);
  return likeliest_ordering(position->rules.size, secrets);
}
