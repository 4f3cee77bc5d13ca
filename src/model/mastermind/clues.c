#include "model/mastermind/clues.h"

#include <string.h>

/* Whether the first `prefix.length` digits of a secret leave the clue's score within reach. */
static bool may_fit(RkCodeRules rules, const RkClue *clue, RkCode prefix) {
  const bool every_pair = rk_code_rules_scoring(rules) == RK_SCORING_CALCULATOR;
  uint8_t unmatched[RK_CODE_MAX_SYMBOLS] = {0};
  for (int place = 0; place < clue->guess.length; place++)
    unmatched[clue->guess.digits[place]]++;

  int bulls = 0;
  int matches = 0;
  for (int place = 0; place < prefix.length; place++) {
    uint8_t *left = &unmatched[prefix.digits[place]];
    const uint8_t found = every_pair ? *left : *left > 0;
    bulls += prefix.digits[place] == clue->guess.digits[place];
    matches += found;
    *left -= found;
  }

  const int open = rules.size.length - prefix.length;
  const int bulls_due = clue->score.bulls - bulls;
  const int matches_due = clue->score.bulls + clue->score.hits - matches;
  const int most_matches = every_pair ? open * rules.size.length : open;
  return bulls_due >= 0 && bulls_due <= open && matches_due >= 0 && matches_due <= most_matches;
}

typedef struct {
  RkCodePosition position;
  size_t ignored;
  RkSlots pattern;
  RkCode found;
} Search;

static bool may_fit_all(const Search *search, RkCode prefix) {
  const RkCodePosition *position = &search->position;
  for (size_t i = 0; i < position->clue_count; i++)
    if (i != search->ignored && !may_fit(position->rules, &position->clues[i], prefix))
      return false;
  return true;
}

static bool complete(Search *search, RkCode prefix) {
  const RkCodeSize size = search->position.rules.size;
  if (prefix.length == size.length) {
    search->found = prefix;
    return true;
  }
  const size_t place = prefix.length++;
  const int wanted = search->pattern.digits[place];
  for (int digit = size.first; digit < size.first + size.symbols; digit++) {
    prefix.digits[place] = (uint8_t)digit;
    if ((wanted == RK_NO_PEG || wanted == digit) &&
        (size.repeats || memchr(prefix.digits, digit, place) == NULL) &&
        may_fit_all(search, prefix) && complete(search, prefix))
      return true;
  }
  return false;
}

bool rk_clues_find_code(const RkCodePosition *position, size_t ignored, RkCode *code) {
  Search search = {*position, ignored, rk_slots_new(position->rules.size)};
  if (!complete(&search, (RkCode){0}))
    return false;
  if (code != NULL)
    *code = search.found;
  return true;
}

size_t rk_clues_first_against(const RkCodePosition *position, const RkSlots *slots) {
  Search search = {*position, RK_NO_CLUE, *slots};
  for (size_t clue = 0; clue < position->clue_count; clue++) {
    search.position.clue_count = clue + 1;
    if (!complete(&search, (RkCode){0}))
      return clue;
  }
  return RK_NO_CLUE;
}

void rk_clues_survey(const RkCodePosition *position, RkSurvey *survey) {
  *survey = (RkSurvey){0};
  RkCode code = rk_code_at(position->rules.size, 0);
  do {
    const size_t fitted = rk_code_first_broken_clue(position, code);
    for (size_t step = 0; step <= fitted && step <= RK_SURVEY_STEPS; step++)
      survey->left_after[step]++;
    if (fitted < position->clue_count)
      continue;
    if (survey->codes < RK_SURVEY_LISTED)
      survey->listed[survey->codes] = code;
    survey->codes++;
    for (int place = 0; place < code.length; place++)
      survey->places[code.digits[place]][place]++;
  } while (rk_code_next(position->rules.size, &code));
}

bool rk_survey_rules_out(const RkSurvey *survey, int digit) {
  for (int place = 0; place < RK_CODE_MAX_LENGTH; place++)
    if (survey->places[digit][place] > 0)
      return false;
  return true;
}
