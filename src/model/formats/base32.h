/* The symbols that a game code is spelt in: Crockford's base 32, in groups of four, with three more
 * at the end that catch a slip. What they mean is up to game-code.c. */
#pragma once

#include "model/refusal.h"
#include "model/text.h"

#define RK_BASE32_VALUES 32
#define RK_BASE32_MOST_SYMBOLS 16384

typedef struct {
  int count;
  int next; /* the one that rk_base32_take() returns */
  uint8_t values[RK_BASE32_MOST_SYMBOLS];
} RkBase32;

void rk_base32_put(RkBase32 *symbols, uint64_t value);

/* -1 at the end. */
int rk_base32_take(RkBase32 *symbols);

/* A number of any size, in as few symbols as it needs. Taking one fails if it is cut short. */
void rk_base32_put_number(RkBase32 *symbols, uint64_t number);
bool rk_base32_take_number(RkBase32 *symbols, uint64_t *number);

/* Adds the check, and spells them out. */
RkText rk_base32_spell(RkBase32 *symbols);

/* Fills zeroed `symbols` from what a person typed, and takes the check off. Only a code that begins
 * with `long_mark` may have more than a line's worth. */
RkRefusal rk_base32_read(RkSpan code, int long_mark, RkBase32 *symbols);
