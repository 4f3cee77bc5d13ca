/* Sums: its state is a list of numbers, the addends, and each move gives the whole list. */
#pragma once

#include "model/decimal.h"
#include "model/game.h"

#define RK_MAX_ADDENDS RK_MAX_MOVE_VALUES

typedef struct {
  int64_t count; /* as wide as a number, so that the state has no padding */
  RkDecimal numbers[RK_MAX_ADDENDS];
} RkAddends;

extern const RkGame rk_sums_game;

RkAddends rk_addends(const RkDecimal *numbers, int count);
bool rk_addends_equal(const RkAddends *a, const RkAddends *b);
RkMove rk_sums_move(const RkAddends *addends);

/* The list with its last number plus one added at the end, if there is room for it. */
RkAddends rk_addends_with_next(const RkAddends *addends);
RkAddends rk_addends_without(const RkAddends *addends, int index);
