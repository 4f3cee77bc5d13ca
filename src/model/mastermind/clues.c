#include "model/mastermind/clues.h"

#include <assert.h>
#include <stdlib.h>

#include "model/alloc.h"

/* What a clue still awaits from the places that are not yet filled. */
typedef struct {
  int8_t bulls;
  int8_t matches;
} Due;

/* The search fills a code from the left, and turns back as soon as a score is out of reach. */
typedef struct {
  const RkCodePosition *position;
  const RkSlots *pattern;
  RkCodeVisitor visit;
  void *data;
  size_t n_clues;
  const RkCode **guesses;
  uint8_t (*copies)[RK_CODE_MAX_SYMBOLS]; /* of each digit in each guess */
  Due *dues;                              /* a run of `n_clues` for each place, and one more */
  RkCode code;
  uint8_t used[RK_CODE_MAX_SYMBOLS];
} Search;

static bool may_put(const Search *search, int place, int digit) {
  const RkCodeRules rules = search->position->rules;
  const bool every_pair = !rules.size.repeats && rules.scoring == RK_SCORING_CALCULATOR;
  const int open = rules.size.length - place - 1;
  const int most_matches = every_pair ? open * rules.size.length : open;
  const Due *before = search->dues + (size_t)place * search->n_clues;
  Due *after = search->dues + (size_t)(place + 1) * search->n_clues;
  for (size_t i = 0; i < search->n_clues; i++) {
    const int copies = search->copies[i][digit];
    const int bulls = before[i].bulls - (search->guesses[i]->digits[place] == digit);
    const int matches = before[i].matches - (every_pair ? copies : copies > search->used[digit]);
    if (bulls < 0 || bulls > open || matches < 0 || matches > most_matches)
      return false;
    after[i] = (Due){(int8_t)bulls, (int8_t)matches};
  }
  return true;
}

/* False once the visitor has had enough. */
static bool fill(Search *search, int place) {
  const RkCodeSize size = search->position->rules.size;
  if (place == size.length)
    return search->visit(search->code, search->data);
  const int wanted = search->pattern != NULL ? search->pattern->digits[place] : RK_NO_PEG;
  bool goes_on = true;
  for (int digit = size.first; digit < size.first + size.symbols && goes_on; digit++) {
    if ((wanted != RK_NO_PEG && wanted != digit) || (!size.repeats && search->used[digit] > 0) ||
        !may_put(search, place, digit))
      continue;
    search->code.digits[place] = (uint8_t)digit;
    search->used[digit]++;
    goes_on = fill(search, place + 1);
    search->used[digit]--;
  }
  return goes_on;
}

/* `search` has its position and its visitor. True if that stopped it. */
static bool run(Search search, size_t ignored) {
  const size_t count = search.position->clue_count;
  search.code.length = (uint8_t)search.position->rules.size.length;
  search.guesses = (const RkCode **)rk_alloc(count, sizeof(RkCode *));
  search.copies = rk_alloc(count, sizeof *search.copies);
  search.dues = rk_alloc(count * (RK_CODE_MAX_LENGTH + 1), sizeof(Due));
  for (size_t i = 0; i < count; i++) {
    const RkClue *clue = &search.position->clues[i];
    if (i == ignored)
      continue;
    for (int place = 0; place < clue->guess.length; place++)
      search.copies[search.n_clues][clue->guess.digits[place]]++;
    search.guesses[search.n_clues] = &clue->guess;
    search.dues[search.n_clues++] =
        (Due){(int8_t)clue->score.bulls, (int8_t)(clue->score.bulls + clue->score.hits)};
  }
  const bool was_stopped = !fill(&search, 0);
  free((void *)search.guesses);
  free(search.copies);
  free(search.dues);
  return was_stopped;
}

void rk_clues_visit(const RkCodePosition *position, size_t ignored, RkCodeVisitor visit,
                    void *data) {
  run((Search){position, .visit = visit, .data = data}, ignored);
}

typedef struct {
  RkCode *codes;
  int count, capacity;
} Listing;

static bool list_code(RkCode code, void *data) {
  Listing *listing = data;
  if (listing->codes != NULL)
    listing->codes[listing->count] = code;
  return ++listing->count < listing->capacity;
}

int rk_clues_list(const RkCodePosition *position, size_t ignored, RkCode *codes, int capacity) {
  assert(capacity > 0);
  Listing listing = {codes, 0, capacity};
  rk_clues_visit(position, ignored, list_code, &listing);
  return listing.count;
}

bool rk_clues_find_code(const RkCodePosition *position, size_t ignored, RkCode *code) {
  return rk_clues_list(position, ignored, code, 1) > 0;
}

size_t rk_clues_first_against(const RkCodePosition *position, const RkSlots *slots) {
  RkCodePosition so_far = *position;
  for (so_far.clue_count = 1; so_far.clue_count <= position->clue_count; so_far.clue_count++)
    if (!run((Search){&so_far, slots, list_code, &(Listing){.capacity = 1}}, RK_NO_CLUE))
      return so_far.clue_count - 1;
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
