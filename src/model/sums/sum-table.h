/* The sum of every choice of one or more numbers, in ascending order. */
#pragma once

#include "model/sums/sums.h"

/* Bit i is set if number i is chosen. */
typedef uint32_t RkChoice;

typedef struct {
  RkAddends addends;
  int n_sums;
  RkDecimal *sums;   /* repeats kept */
  RkChoice *choices; /* what makes each of `sums` */
  int n_groups;      /* a group is a run of equal sums */
  int *starts;       /* where each group begins in `sums`, and then `n_sums` */
  int likeliest;     /* the first group with the most ways */
} RkSumTable;

/* All the ways to make one sum. */
typedef struct {
  RkDecimal sum;
  int ways;
  const RkChoice *choices;
} RkSumGroup;

RkSumTable *rk_sum_table_new(const RkAddends *addends);
void rk_sum_table_free(RkSumTable *table);

RkSumGroup rk_sum_table_group(const RkSumTable *table, int index);

/* The first group whose sum is `least` or more; `n_groups` if there is none. */
int rk_sum_table_find(const RkSumTable *table, RkDecimal least);

/* Equal stretches of the number line from the lowest sum to the highest, for a bar chart. */
typedef struct {
  RkDecimal low;  /* where the first bin begins */
  RkDecimal step; /* every sum is `low` plus a whole number of these */
  RkDecimal width;
  int count;
} RkSumBins;

/* At most `most` bins: one for each step, if that is enough. */
RkSumBins rk_sum_table_bins(const RkSumTable *table, int most);

/* The first group in or after a bin. `bin` may be `bins->count`. */
int rk_sum_table_bin_start(const RkSumTable *table, const RkSumBins *bins, int bin);
int rk_sum_table_bin_ways(const RkSumTable *table, const RkSumBins *bins, int bin);
int rk_sum_bins_find(const RkSumBins *bins, RkDecimal sum);
