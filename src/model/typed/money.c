#include "model/typed/money.h"

#include <string.h>

static bool begins_amount(const char *chars) {
  chars += strspn(chars, "-+(");
  return chars[0] == RK_SYMBOL_CURRENCY && chars[1] != '\0' && strchr(",; ", chars[1]) == NULL;
}

/* In $1,200,$35 and 1,50€,2€ the comma beside a sign parts two amounts. */
static void part_amounts(char *chars) {
  if (strchr(chars, RK_SYMBOL_CURRENCY) == strrchr(chars, RK_SYMBOL_CURRENCY))
    return;
  for (size_t at = 2; chars[at] != '\0'; at++) {
    const bool ends_amount =
        chars[at - 1] == RK_SYMBOL_CURRENCY && rk_symbols_count_digits(chars + at - 2) > 0;
    if (chars[at] == ',' && (ends_amount || begins_amount(chars + at + 1)))
      chars[at] = RK_SYMBOL_BREAK;
  }
}

/* 1 234,56 € is one amount, even with a plain space in it. `sign` is where the € is. */
static void join_thousands(RkSymbols *symbols, size_t sign) {
  char *chars = symbols->chars;
  size_t at = sign > 0 && chars[sign - 1] == ' ' ? sign - 1 : sign;
  if (at < 3 || chars[at - 3] != ',' || rk_symbols_count_digits(chars + at - 2) != 2)
    return;
  for (at -= 3; at >= 4 && chars[at - 4] == ' ' && rk_symbols_could_group(symbols, at - 4); at -= 4)
    chars[at - 4] = RK_SYMBOL_THOUSANDS;
}

/* Spreadsheets write -$ 5 with a space, and in accounts a zero as "$ -". */
static void settle_minus(char *chars, size_t sign) {
  const size_t n_spaces = strspn(chars + sign + 1, " ");
  char *next = chars + sign + 1 + n_spaces;
  if (sign > 0 && chars[sign - 1] == '-' && rk_symbols_count_digits(next) > 0)
    memset(chars + sign + 1, RK_SYMBOL_LEFT_OUT, n_spaces);
  if (*next != '-')
    return;
  const char after = next[1 + strspn(next + 1, " ")];
  if (n_spaces > 0 && (after == '\0' || after == RK_SYMBOL_BREAK))
    *next = '0';
}

void rk_money_settle(RkSymbols *symbols) {
  char *chars = symbols->chars;
  part_amounts(chars);
  /* A sign that is still after a comma, as in 1,$200, shows that commas part a list. */
  symbols->is_money = strchr(chars, RK_SYMBOL_CURRENCY) != NULL && strstr(chars, ",$") == NULL;
  for (size_t at = 0; at < symbols->length; at++) {
    if (chars[at] != RK_SYMBOL_CURRENCY)
      continue;
    join_thousands(symbols, at);
    settle_minus(chars, at);
    chars[at] = RK_SYMBOL_LEFT_OUT;
  }
}
