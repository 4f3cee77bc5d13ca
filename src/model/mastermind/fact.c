#include "model/mastermind/fact.h"

/* In decimal, a fact's number is its kind, its own number, and then its set of digits. */
enum {
  PER_NUMBER = 10000,
  PER_KIND = 100000,
};

bool rk_fact_is_about_place(RkFact fact) {
  return fact.kind == RK_FACT_AT || fact.kind == RK_FACT_NOT_AT;
}

bool rk_fact_equal(RkFact a, RkFact b) {
  return a.kind == b.kind && a.digits == b.digits && a.number == b.number;
}

bool rk_fact_holds(RkFact fact, RkCode code) {
  if (rk_fact_is_about_place(fact))
    return rk_digits_have(fact.digits, code.digits[fact.number]) == (fact.kind == RK_FACT_AT);
  int pegs = 0;
  for (int place = 0; place < code.length; place++)
    pegs += rk_digits_have(fact.digits, code.digits[place]);
  return pegs == fact.number ||
         fact.kind == (pegs > fact.number ? RK_FACT_AT_LEAST : RK_FACT_AT_MOST);
}

void rk_fact_write(RkFact fact, RkText *text) {
  static const char *const signs[] = {
      [RK_FACT_AT] = "@",        [RK_FACT_NOT_AT] = "!",   [RK_FACT_EXACTLY] = "=",
      [RK_FACT_AT_LEAST] = ">=", [RK_FACT_AT_MOST] = "<=",
  };
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    if (rk_digits_have(fact.digits, digit))
      rk_text_add_int(text, digit);
  rk_text_add(text, signs[fact.kind]);
  rk_text_add_int(text, fact.number + rk_fact_is_about_place(fact));
}

int64_t rk_fact_to_number(RkFact fact) {
  return (int64_t)fact.kind * PER_KIND + (int64_t)fact.number * PER_NUMBER + fact.digits;
}

bool rk_fact_from_number(int64_t number, RkCodeSize size, RkFact *fact) {
  if (number < 0 || number / PER_KIND > RK_FACT_AT_MOST)
    return false;
  *fact = (RkFact){(RkFactKind)(number / PER_KIND), (RkDigits)(number % PER_NUMBER),
                   (int)(number % PER_KIND / PER_NUMBER)};
  if (fact->digits == 0 || (fact->digits & ~rk_code_size_digits(size)) != 0)
    return false;
  if (rk_fact_is_about_place(*fact))
    return rk_digits_count(fact->digits) == 1 && fact->number < size.length;
  return fact->number <= size.length;
}
