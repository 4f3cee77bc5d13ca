#include "model/reasoner/claims.h"

static unsigned first_cells(int count) {
  return (1U << count) - 1;
}

RkDigits rk_cells_digits(RkCells cells) {
  RkDigits digits = 0;
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    if (rk_cells_line(cells, digit) != 0)
      digits |= rk_digit(digit);
  return digits;
}

RkCells rk_cells_of_code(RkCode code, RkGrid grid) {
  RkCells cells = 0;
  for (int place = 0; place < code.length; place++) {
    const int digit = code.digits[place];
    const unsigned next_copy = rk_cells_line(cells, digit) + 1;
    cells |= rk_cells_in_line(digit, grid == RK_PLACES ? 1U << place : next_copy);
  }
  return cells;
}

RkCells rk_cells_possible(RkCodeSize size, RkGrid grid) {
  const unsigned line = first_cells(grid == RK_PLACES || size.repeats ? size.length : 1);
  RkCells cells = 0;
  for (int digit = size.first; digit < size.first + size.symbols; digit++)
    cells |= rk_cells_in_line(digit, line);
  return cells;
}

static bool copies_are_alike(RkCodeRules rules) {
  return !rules.size.repeats && rules.scoring == RK_SCORING_CALCULATOR;
}

RkClaims rk_claims_blank(RkCodeRules rules) {
  const RkCells all = RK_FIRST_CELLS * RK_LINE;
  const RkCells copies = rk_cells_possible(rules.size, RK_COPIES);
  return (RkClaims){
      .no = {[RK_COPIES] = all & ~(copies_are_alike(rules) ? copies * RK_LINE : copies),
             [RK_PLACES] = all & ~rk_cells_possible(rules.size, RK_PLACES)}};
}

static void settle_digit(RkClaims *known, RkCodeRules rules, int digit) {
  const unsigned placed = rk_cells_line(known->yes[RK_PLACES], digit);
  const int n_placed = rk_cells_count(placed);
  unsigned has = rk_cells_line(known->yes[RK_COPIES], digit) | first_cells(n_placed);
  unsigned lacks = rk_cells_line(known->no[RK_COPIES], digit);
  has |= has >> 1 | has >> 2;
  has |= has >> 3;
  lacks = (lacks | -lacks) & RK_LINE;
  int most = RK_CODE_MAX_LENGTH - rk_cells_count(lacks);
  if (copies_are_alike(rules)) {
    has = has != 0 ? RK_LINE : 0;
    lacks = lacks != 0 || n_placed > 1 ? RK_LINE : 0;
    most = lacks == 0;
  }
  known->yes[RK_COPIES] |= rk_cells_in_line(digit, has);
  known->no[RK_COPIES] |= rk_cells_in_line(digit, lacks);
  if (n_placed >= most)
    known->no[RK_PLACES] |= rk_cells_in_line(digit, RK_LINE & ~placed);
}

bool rk_claims_add(RkClaims *known, RkCodeRules rules, RkClaims gain) {
  for (RkGrid grid = 0; grid < RK_N_GRIDS; grid++) {
    known->yes[grid] |= gain.yes[grid];
    known->no[grid] |= gain.no[grid];
  }
  for (RkCells placed = gain.yes[RK_PLACES]; placed != 0; placed &= placed - 1) {
    const int place = __builtin_ctzll(placed) % RK_CODE_MAX_LENGTH;
    known->no[RK_PLACES] |= RK_FIRST_CELLS << place & ~(placed & -placed);
  }
  for (RkCells changed = gain.yes[RK_COPIES] | gain.no[RK_COPIES] | gain.yes[RK_PLACES];
       changed != 0;) {
    const int digit = __builtin_ctzll(changed) / RK_CODE_MAX_LENGTH;
    settle_digit(known, rules, digit);
    changed &= ~rk_cells_in_line(digit, RK_LINE);
  }
  return (known->yes[RK_COPIES] & known->no[RK_COPIES]) == 0;
}

RkClaims rk_claims_within(RkClaims claims, RkClaims bounds) {
  for (RkGrid grid = 0; grid < RK_N_GRIDS; grid++) {
    claims.yes[grid] &= bounds.yes[grid];
    claims.no[grid] &= bounds.no[grid];
  }
  return claims;
}

RkClaims rk_claims_without(RkClaims claims, RkClaims known) {
  for (RkGrid grid = 0; grid < RK_N_GRIDS; grid++) {
    claims.yes[grid] &= ~known.yes[grid];
    claims.no[grid] &= ~known.no[grid];
  }
  return claims;
}

RkClaims rk_claims_negate(RkClaims claims) {
  return (RkClaims){{claims.no[RK_COPIES], claims.no[RK_PLACES]},
                    {claims.yes[RK_COPIES], claims.yes[RK_PLACES]}};
}

int rk_claims_count(RkClaims claims) {
  int count = 0;
  for (RkGrid grid = 0; grid < RK_N_GRIDS; grid++)
    count += rk_cells_count(claims.yes[grid]) + rk_cells_count(claims.no[grid]);
  return count;
}

RkClaims rk_claims_take_one(RkClaims *claims) {
  RkClaims one = {0};
  for (RkGrid grid = 0; grid < RK_N_GRIDS && rk_claims_are_empty(one); grid++) {
    if (claims->yes[grid] != 0)
      one.yes[grid] = claims->yes[grid] & -claims->yes[grid];
    else
      one.no[grid] = claims->no[grid] & -claims->no[grid];
  }
  *claims = rk_claims_without(*claims, one);
  return one;
}

RkClaims rk_claims_of_fact(RkFact fact) {
  RkClaims claims = {0};
  const bool is_single = rk_digits_count(fact.digits) == 1;
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++) {
    if (!rk_digits_have(fact.digits, digit))
      continue;
    const RkCells cell = rk_cells_in_line(digit, 1U << fact.number & RK_LINE);
    if (fact.kind == RK_FACT_AT)
      claims.yes[RK_PLACES] |= cell;
    else if (fact.kind == RK_FACT_NOT_AT)
      claims.no[RK_PLACES] |= cell;
    else if (fact.kind != RK_FACT_AT_LEAST && (is_single || fact.number == 0))
      claims.no[RK_COPIES] |= cell;
    if (is_single && (fact.kind == RK_FACT_AT_LEAST || fact.kind == RK_FACT_EXACTLY))
      claims.yes[RK_COPIES] |= rk_cells_in_line(digit, first_cells(fact.number));
  }
  return claims;
}

typedef struct {
  RkFact *facts;
  int count, capacity;
} Facts;

static void add_fact(Facts *list, RkFact fact) {
  if (list->count < list->capacity)
    list->facts[list->count++] = fact;
}

static void add_digit_facts(Facts *list, RkClaims claims, int digit) {
  const unsigned has = rk_cells_line(claims.yes[RK_COPIES], digit);
  const unsigned lacks = rk_cells_line(claims.no[RK_COPIES], digit);
  for (int cell = 0; cell < RK_CODE_MAX_LENGTH; cell++) {
    if (has >> cell == 1)
      add_fact(list, (RkFact){RK_FACT_AT_LEAST, rk_digit(digit), cell + 1});
    if (cell > 0 && (lacks & -lacks) == 1U << cell)
      add_fact(list, (RkFact){RK_FACT_AT_MOST, rk_digit(digit), cell});
    if (rk_cells_line(claims.yes[RK_PLACES], digit) >> cell & 1U)
      add_fact(list, (RkFact){RK_FACT_AT, rk_digit(digit), cell});
    if (rk_cells_line(claims.no[RK_PLACES], digit) >> cell & 1U)
      add_fact(list, (RkFact){RK_FACT_NOT_AT, rk_digit(digit), cell});
  }
}

int rk_claims_to_facts(RkClaims claims, RkFact *facts, int capacity) {
  Facts list = {facts, 0, capacity};
  const RkDigits absent = rk_cells_digits(claims.no[RK_COPIES] & RK_FIRST_CELLS);
  if (absent != 0)
    add_fact(&list, (RkFact){RK_FACT_AT_MOST, absent, 0});
  for (int digit = 0; digit < RK_CODE_MAX_SYMBOLS; digit++)
    add_digit_facts(&list, claims, digit);
  return list.count;
}
