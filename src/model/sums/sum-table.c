#include "model/sums/sum-table.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"

/* The sums without a number and the same sums with it are both in order already, so they only
 * need merging. From the top down that takes no second array. */
static void take_in(RkSumTable *table, int index) {
  const RkDecimal number = table->addends.numbers[index];
  RkDecimal *sums = table->sums;
  RkChoice *choices = table->choices;
  int without = (1 << index) - 1;
  for (int with = without; with >= 0;) {
    const int to = with + without + 1;
    if (without >= 0 && sums[without] > sums[with] + number) {
      sums[to] = sums[without];
      choices[to] = choices[without--];
    } else {
      sums[to] = sums[with] + number;
      choices[to] = choices[with--] | 1U << index;
    }
  }
}

static void drop_empty_choice(RkSumTable *table) {
  int at = 0;
  while (table->choices[at] != 0)
    at++;
  const size_t after = (size_t)(table->n_sums - at);
  memmove(table->sums + at, table->sums + at + 1, after * sizeof table->sums[0]);
  memmove(table->choices + at, table->choices + at + 1, after * sizeof table->choices[0]);
}

static void find_groups(RkSumTable *table) {
  int most = 0;
  for (int start = 0, end = 1; start < table->n_sums; start = end++) {
    while (end < table->n_sums && table->sums[end] == table->sums[start])
      end++;
    if (end - start > most) {
      most = end - start;
      table->likeliest = table->n_groups;
    }
    table->starts[++table->n_groups] = end;
  }
}

RkSumTable *rk_sum_table_new(const RkAddends *addends) {
  assert(addends->count >= 0 && addends->count <= RK_MAX_ADDENDS);
  const size_t n_choices = (size_t)1 << addends->count;
  RkSumTable *table = rk_alloc(1, sizeof *table);
  table->addends = *addends;
  table->n_sums = (int)n_choices - 1;
  table->sums = rk_alloc(n_choices, sizeof table->sums[0]);
  table->choices = rk_alloc(n_choices, sizeof table->choices[0]);
  table->starts = rk_alloc(n_choices, sizeof table->starts[0]);
  for (int i = 0; i < addends->count; i++)
    take_in(table, i);
  drop_empty_choice(table);
  find_groups(table);
  return table;
}

void rk_sum_table_free(RkSumTable *table) {
  if (table == NULL)
    return;
  free(table->sums);
  free(table->choices);
  free(table->starts);
  free(table);
}

RkSumGroup rk_sum_table_group(const RkSumTable *table, int index) {
  assert(index >= 0 && index < table->n_groups);
  const int start = table->starts[index];
  return (RkSumGroup){table->sums[start], table->starts[index + 1] - start, table->choices + start};
}

int rk_sum_table_find(const RkSumTable *table, RkDecimal least) {
  int low = 0;
  int high = table->n_groups;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (table->sums[table->starts[middle]] < least)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static RkDecimal common_divisor(const RkAddends *addends) {
  RkDecimal divisor = 0;
  for (int i = 0; i < addends->count; i++)
    for (RkDecimal rest = llabs(addends->numbers[i]); rest != 0;) {
      const RkDecimal next = divisor % rest;
      divisor = rest;
      rest = next;
    }
  return divisor > 0 ? divisor : RK_DECIMAL_ONE;
}

RkSumBins rk_sum_table_bins(const RkSumTable *table, int most) {
  assert(most > 0 || table->n_sums == 0);
  const RkDecimal step = common_divisor(&table->addends);
  if (table->n_sums == 0)
    return (RkSumBins){.step = step, .width = step};
  const int64_t n_steps = (table->sums[table->n_sums - 1] - table->sums[0]) / step + 1;
  const int64_t per_bin = (n_steps + most - 1) / most;
  return (RkSumBins){
      .low = table->sums[0],
      .step = step,
      .width = per_bin * step,
      .count = (int)((n_steps + per_bin - 1) / per_bin),
  };
}

int rk_sum_table_bin_start(const RkSumTable *table, const RkSumBins *bins, int bin) {
  return rk_sum_table_find(table, bins->low + bin * bins->width);
}

int rk_sum_table_bin_ways(const RkSumTable *table, const RkSumBins *bins, int bin) {
  return table->starts[rk_sum_table_bin_start(table, bins, bin + 1)] -
         table->starts[rk_sum_table_bin_start(table, bins, bin)];
}

int rk_sum_bins_find(const RkSumBins *bins, RkDecimal sum) {
  return (int)((sum - bins->low) / bins->width);
}
