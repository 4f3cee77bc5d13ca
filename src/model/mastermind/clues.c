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

static bool may_fit_all(const RkCodePosition *position, size_t ignored, RkCode prefix) {
  for (size_t i = 0; i < position->clue_count; i++)
    if (i != ignored && !may_fit(position->rules, &position->clues[i], prefix))
      return false;
  return true;
}

static bool complete(const RkCodePosition *position, size_t ignored, RkCode prefix, RkCode *code) {
  const RkCodeSize size = position->rules.size;
  if (prefix.length == size.length) {
    if (code != NULL)
      *code = prefix;
    return true;
  }
  const size_t place = prefix.length++;
  for (int digit = 0; digit < size.symbols; digit++) {
    prefix.digits[place] = (uint8_t)digit;
    if ((size.repeats || memchr(prefix.digits, digit, place) == NULL) &&
        may_fit_all(position, ignored, prefix) && complete(position, ignored, prefix, code))
      return true;
  }
  return false;
}

bool rk_clues_find_code(const RkCodePosition *position, size_t ignored, RkCode *code) {
  return complete(position, ignored, (RkCode){0}, code);
}

bool rk_clues_could_be_the_slip(const RkCodePosition *position, size_t clue) {
  return rk_clues_find_code(position, clue, NULL);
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
